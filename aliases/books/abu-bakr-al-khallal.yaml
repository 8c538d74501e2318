- id: al-sunna-al-khallal
  name:
    ar: السنة
    en: al-Sunna
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 1077
  review:
    status: model-labelled

- id: ahkam-ahl-al-milal
  name:
    ar: أحكام أهل الملل والردة
    en: Ahkam Ahl al-Milal wa al-Ridda
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - أحكام أهل الملل
  editions:
    - shamela: 9428
  review:
    status: model-labelled
