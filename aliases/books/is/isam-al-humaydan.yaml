- id: al-sira-al-nabawiyya-min-khilal-ahamm-kutub-al-tafsir
  name:
    ar: السيرة النبوية من خلال أهم كتب التفسير
    en: al-Sira al-Nabawiyya min Khilal Ahamm Kutub al-Tafsir
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7647
  review:
    status: model-labelled
