- id: al-ihtimam-bi-al-sira-al-nabawiyya-bi-al-lugha-al-faransiyya
  name:
    ar: الاهتمام بالسيرة النبوية باللغة الفرنسية
    en: al-Ihtimam bi-l-Sira al-Nabawiyya bi-l-Lugha al-Faransiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7561
  review:
    status: model-labelled
