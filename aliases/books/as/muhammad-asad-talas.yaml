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

- id: al-tarbiya-wa-l-talim-fi-al-islam-muhammad-asad-talas
  name:
    ar: التربية والتعليم في الإسلام لمحمد أسعد طلس
    en: al-Tarbiya wa-l-Ta'lim fi al-Islam li-Muhammad As'ad Talas
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1379MuhammadAscadTalas.TarbiyaWaTaclimFiIslam
  sources:
    - work: openiti
      at: 1379MuhammadAscadTalas.TarbiyaWaTaclimFiIslam
      for:
        - name
        - author
  review:
    status: model-labelled
