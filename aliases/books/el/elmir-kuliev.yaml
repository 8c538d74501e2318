- id: al-ihtimam-bi-al-sira-al-nabawiyya-bi-al-lugha-al-rusiyya
  name:
    ar: الاهتمام بالسيرة النبوية باللغة الروسية
    en: al-Ihtimam bi-l-Sira al-Nabawiyya bi-l-Lugha al-Rusiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7560
  review:
    status: model-labelled
