- id: al-asas-fi-al-tafsir
  name:
    ar: الأساس في التفسير
    en: al-Asas fi al-Tafsir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 18162
  review:
    status: model-labelled
