- id: sharh-zad-al-mustaqni-ahmad-al-khalil
  name:
    ar: شرح زاد المستقنع
    en: Sharh Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 96613
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled
