- id: diwan-muhammad-ibn-hazim-al-bahili
  name:
    ar: ديوان محمد بن حازم الباهلي
    en: Diwan Muhammad ibn Hazim al-Bahili
    translit: Dīwān Muḥammad ibn Ḥāzim al-Bāhilī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0215IbnHazimBahili.Diwan
  sources:
    - work: openiti
      at: 0215IbnHazimBahili.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
