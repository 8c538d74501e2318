- id: al-ihtimam-bi-al-sunna-al-nabawiyya-bi-lughat-al-hawsa
  name:
    ar: الاهتمام بالسنة النبوية بلغة الهوسا
    en: al-Ihtimam bi-l-Sunna al-Nabawiyya bi-Lughat al-Hawsa
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7557
  review:
    status: model-labelled
