- id: al-taazi-abu-al-hasan-al-madaini
  name:
    ar: التعازي
    en: al-Ta'azi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 26863
      editor: إبراهيم صالح
      publisher: دار البشائر
  ids:
    openiti: 0228IbnMuhammadMadaini.Tacazi
  review:
    status: model-labelled

- id: al-murdifat-min-quraysh
  name:
    ar: المردفات من قريش
    en: al-Murdifat min Quraysh
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 958
  review:
    status: model-labelled
