- id: aqwal-al-tahawi-fi-al-tafsir
  name:
    ar: "أقوال الطحاوي في التفسير: الفاتحة - التوبة"
    en: Aqwal al-Tahawi fi al-Tafsir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 582
  review:
    status: model-labelled
