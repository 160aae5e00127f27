# Hannan's images, built from the top of the repository:
#
#   docker build -f docker/Dockerfile -t localhost/hannan .
#   docker build -f docker/Dockerfile -t localhost/hannan-python --target python .

FROM docker.io/library/debian:bookworm-slim AS base
RUN useradd --uid 10001 --user-group --home-dir /tmp hannan \
    && install --directory --owner hannan --group hannan /data \
    && mkdir /agent /game


FROM docker.io/library/debian:bookworm-slim AS build
WORKDIR /source
COPY scripts/packages.sh scripts/
RUN bash -ec 'source scripts/packages.sh; install_packages "${build_packages[@]}" "${deb_packages[@]}"'
COPY . .
RUN --mount=type=cache,id=hannan-ccache,target=/ccache CCACHE_DIR=/ccache scripts/package


# The two .deb files alone, for `--target packages --output FOLDER`.
FROM scratch AS packages
COPY --from=build /source/build-package/*.deb /


# A start for agents in Python.
FROM base AS python
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv \
    && apt-get clean \
    && rm -r /var/lib/apt/lists/* \
    && python3 -m venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH
COPY agents/python /usr/src/hannan
RUN pip install --no-cache-dir /usr/src/hannan numpy
COPY docker/bin/hannan-join /usr/local/bin/
# NumPy would start a thread for each of the host's cores, whatever the container may use.
ENV OPENBLAS_NUM_THREADS=1 PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /agent
CMD ["python3", "agent.py"]


# The referee and the built-in agents.
FROM base AS hannan
# With a bind mount in place of this copy, Podman 4.3 would keep the layer of an older package.
COPY --from=build /source/build-package/hannan_*.deb /var/cache/
RUN apt-get update \
    && apt-get install --yes --no-install-recommends /var/cache/hannan_*.deb \
    && apt-get clean \
    && rm -r /var/lib/apt/lists/*
COPY docker/bin/ /usr/local/bin/
USER 10001:10001
WORKDIR /data
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 7057
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD hannan admin list >/dev/null
ENTRYPOINT ["hannan"]
CMD ["serve", "--listen", "0.0.0.0"]
