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
