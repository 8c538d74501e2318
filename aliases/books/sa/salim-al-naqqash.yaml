- id: misr-li-al-misriyyin
  name:
    ar: مصر للمصريين
    en: Misr li-l-Misriyyin
    translit: Miṣr lil-Miṣrīyīn
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/246
      for:
        - name
        - author
  review:
    status: model-labelled
