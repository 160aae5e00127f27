/** Every page loads Chart.js as a plain script, before its modules. */
declare const Chart: typeof import("chart.js").Chart;
