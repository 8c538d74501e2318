- id: nazm-al-durar
  name:
    ar: نظم الدرر في تناسب الآيات والسور
    en: Nazm al-Durar
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - نظم الدرر
    popular-name:
      - تفسير البقاعي
  editions:
    - shamela: 9098
  review:
    status: model-labelled

- id: al-nukat-al-wafiyya
  name:
    ar: النكت الوفية بما في شرح الألفية
    en: al-Nukat al-Wafiyya
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - النكت الوفية
  editions:
    - shamela: 23798
  relations:
    gloss-on:
      - sharh-al-tabsira-wa-al-tadhkira
  review:
    status: model-labelled
