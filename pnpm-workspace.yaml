packages:
  - packages/*
  - docs
allowBuilds:
  esbuild: false
