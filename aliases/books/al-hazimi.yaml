- id: al-itibar-fi-al-nasikh-wa-al-mansukh
  name:
    ar: الاعتبار في الناسخ والمنسوخ من الآثار
    en: al-I'tibar fi al-Nasikh wa al-Mansukh
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الاعتبار في الناسخ والمنسوخ
  editions:
    - shamela: 22868
  review:
    status: model-labelled
