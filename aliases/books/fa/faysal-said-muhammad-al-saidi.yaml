- id: al-ahadith-al-warida-fi-khabar-al-qahtani
  name:
    ar: الأحاديث الواردة في خبر القحطاني
    en: al-Ahadith al-Warida fi Khabar al-Qahtani
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 431
  review:
    status: model-labelled
