- id: misr-wa-al-sham
  name:
    ar: مصر والشام في الغابر والحاضر
    en: Misr wa-l-Sham fi al-Ghabir wa-l-Hadir
    translit: Miṣr wa-al-Shām fī al-ghābir wa-al-ḥāḍir
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1379MuhammadAscadTalas.MisrWaSham
  sources:
    - work: kahhala
      at: 9/48
      for:
        - name
        - author
    - work: openiti
      at: 1379MuhammadAscadTalas.MisrWaSham
      for:
        - name
        - author
  review:
    status: model-labelled
