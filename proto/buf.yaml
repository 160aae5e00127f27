version: v2
lint:
  use:
    - STANDARD
  # Its names are fixed by gRPC.
  ignore:
    - grpc/health
