# A standing referee for a class. Start it with this machine's address as students reach it:
#
#   HANNAN_HOST=192.168.1.20 docker compose up -d        # or podman-compose
#
# HANNAN_LESSONS names the folder of your lessons and rosters.

services:
  referee:
    image: localhost/hannan
    build: {context: ../.., dockerfile: docker/Dockerfile, target: hannan}
    pull_policy: never
    command:
      - serve
      - --listen=0.0.0.0:7057
      - --advertise=${HANNAN_HOST:?set it to the address at which students reach this machine}
      - --page-port=7059
      - --page-forwarded
      # - --room-page=0.0.0.0     # With the port below, shows the standings to the whole network.
    ports:
      - "7057:7057"
      # - "7058:7058"
      - "127.0.0.1:7059:7059"
    working_dir: /game
    volumes:
      - data:/data
      - ${HANNAN_LESSONS:-../../examples/classroom}:/game:ro,z
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges]
    # Podman leaves the Dockerfile's check out of the images that it builds.
    healthcheck:
      test: hannan admin list >/dev/null
      interval: 10s

volumes:
  data: {}
