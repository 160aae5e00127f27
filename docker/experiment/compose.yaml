# Made by `hannan compose`. Start it with `docker compose up` or `podman-compose up`.
# It ends by itself, and leaves its results in ./results.

x-confined: &confined
  pull_policy: never
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges]
  healthcheck: {disable: true}

services:
  referee:
    <<: *confined
    image: "localhost/hannan"
    build: {context: "../..", dockerfile: docker/Dockerfile, target: hannan}
    # It is root only until it has become the owner of ./results.
    user: "0:0"
    cap_add: [CHOWN, SETGID, SETUID]
    tmpfs: [/tmp, /joins]
    working_dir: /game
    entrypoint: [hannan-as-owner, hannan-record, /data/result.txt]
    command:
      - "run"
      - "./shapley.json"
      - "--agent=swap"
      - "--agent=internal"
      - "--seed=7"
      - "--history=/data/history.csv"
      - "--report=/data/report.html"
      - "--listen=0.0.0.0:7057"
      - "--advertise=referee"
      - "--joins=/joins"
      - "--join-timeout=64"
    volumes:
      - ./results:/data:z
      - ./game:/game:ro,z
      - join-0:/joins/0
      - join-1:/joins/1
    networks:
      - link-0

  agent-0-swap:
    <<: *confined
    image: "localhost/hannan"
    tmpfs: ["/tmp:size=64m,mode=1777"]
    working_dir: "/agent"
    entrypoint: [hannan-join, "64"]
    command: ["hannan", "agent", "swap"]
    volumes:
      - join-0:/join:ro
    networks: [link-0]

  agent-1-internal:
    <<: *confined
    image: "localhost/hannan"
    tmpfs: ["/tmp:size=64m,mode=1777"]
    working_dir: "/agent"
    entrypoint: [hannan-join, "64"]
    command: ["hannan", "agent", "internal"]
    volumes:
      - join-1:/join:ro
    networks: [link-0]

# Each holds one join string, which the referee makes at its start.
volumes:
  join-0: {}
  join-1: {}

networks:
  link-0:
    internal: true
