- id: al-hadara-al-islamiyya
  name:
    ar: الحضارة الإسلامية
    en: al-Hadara al-Islamiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10342
  review:
    status: model-labelled
