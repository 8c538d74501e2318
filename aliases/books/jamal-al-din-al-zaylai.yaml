- id: nasb-al-raya
  name:
    ar: نصب الراية لأحاديث الهداية
    en: Nasb al-Raya
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - نصب الراية
  editions:
    - shamela: 11428
  relations:
    study-of:
      - al-hidaya-al-marghinani
  review:
    status: model-labelled

- id: takhrij-ahadith-al-kashshaf
  name:
    ar: تخريج أحاديث الكشاف
    en: Takhrij Ahadith al-Kashshaf
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 8636
  relations:
    study-of:
      - al-kashshaf
  review:
    status: model-labelled
