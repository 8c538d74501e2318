author:
  - yazar
translator:
  - çeviren
  - mütercim
