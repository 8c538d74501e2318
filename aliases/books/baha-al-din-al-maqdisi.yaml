- id: al-udda-sharh-al-umda
  name:
    ar: العدة شرح العمدة
    en: al-Udda Sharh al-Umda
  genres:
    - hanbali-fiqh
  prominence: 3
  editions:
    - shamela: 10908
  relations:
    commentary-on:
      - umdat-al-fiqh
  review:
    status: model-labelled
