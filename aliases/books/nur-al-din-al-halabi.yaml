- id: al-sira-al-halabiyya
  name:
    ar: السيرة الحلبية
    en: al-Sira al-Halabiyya
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - إنسان العيون
    full-title:
      - إنسان العيون في سيرة الأمين المأمون
  editions:
    - shamela: 9873
  review:
    status: model-labelled
