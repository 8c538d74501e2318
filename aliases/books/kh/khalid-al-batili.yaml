- id: al-tafsir-al-nabawi
  name:
    ar: التفسير النبوي
    en: al-Tafsir al-Nabawi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 16360
  review:
    status: model-labelled
