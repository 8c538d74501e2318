classical:
  - klasik
  - kitab kuning

contemporary:
  - kontemporer

filler:
  - ke
  - kitab
  - ulama
  - masa
  - zaman
