- id: al-ashum-hukmuha-wa-atharuha
  name:
    ar: "الأسهم: حكمها وآثارها"
    en: al-Ashum Hukmuha wa-Atharuha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14528
      publisher: دار ابن الجوزي
      year: 1427/2006
  review:
    status: model-labelled
