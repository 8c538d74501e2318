- id: hashiya-ala-sharh-al-sughra-said-qaddura
  name:
    ar: حاشية على شرح الصغرى لسعيد قدورة
    en: Hashiya ala Sharh al-Sughra li-Sa'id Qaddura
  genres:
    - creed
  prominence: 1
  relations:
    gloss-on:
      - sharh-umm-al-barahin-li-al-sanusi
  sources:
    - work: kahhala
      at: 4/219
      for:
        - author
      says:
        name: حواش على شرح الصغرى للسنوسي
  review:
    status: model-labelled
