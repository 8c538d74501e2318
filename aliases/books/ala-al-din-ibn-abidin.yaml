- id: qurrat-uyun-al-akhyar
  name:
    ar: قرة عيون الأخيار تكملة رد المحتار
    en: Qurrat Uyun al-Akhyar
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - قرة عيون الأخيار
    popular-name:
      - تكملة حاشية ابن عابدين
      - تكملة رد المحتار
  editions:
    - shamela: 918
  relations:
    continuation-of:
      - radd-al-muhtar
  review:
    status: model-labelled
