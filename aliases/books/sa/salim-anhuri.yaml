- id: sihr-harut
  name:
    ar: سحر هاروت
    en: Sihr Harut
    translit: Siḥr Hārūt
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 4/247
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kanz-al-nazim-wa-misbah-al-haim
  name:
    ar: كنز الناظم ومصباح الهائم
    en: Kanz al-Nazim wa-Misbah al-Ha'im
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 4/247
      for:
        - name
        - author
    - work: idah
      at: 2/388
      for:
        - name
        - author
  review:
    status: model-labelled
