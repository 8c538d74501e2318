classical:
  - klasik

old:
  - eski

contemporary:
  - çağdaş
  - muasır

ottoman:
  - Osmanlı

ah:
  - hicrî

ce:
  - miladî

filler:
  - dönem
  - dönemi
  - eserler
  - kitaplar
  - âlimler
