- id: al-badi-fi-wasf-al-rabi
  name:
    ar: البديع في وصف الربيع
    en: al-Badi fi Wasf al-Rabi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 1704
  ids:
    openiti: 0440IbnMuhammadHimyari.Badic
  sources:
    - work: kahhala
      at: 2/291
      for:
        - author
  review:
    status: model-labelled
