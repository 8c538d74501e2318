- id: al-ashum-hukmuha-wa-atharuha
  name:
    ar: "الأسهم: حكمها وآثارها"
    en: al-Ashum Hukmuha wa-Atharuha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14528
  review:
    status: model-labelled
