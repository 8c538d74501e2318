- id: al-taysir-fi-ahadith-al-tafsir
  name:
    ar: التيسير في أحاديث التفسير
    en: al-Taysir fi Ahadith al-Tafsir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 115129
  review:
    status: model-labelled
