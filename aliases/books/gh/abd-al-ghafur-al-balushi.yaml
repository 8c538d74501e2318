- id: ilm-al-takhrij-wa-dawruhu-fi-khidmat-al-sunna
  name:
    ar: علم التخريج ودوره في خدمة السنة النبوية
    en: Ilm al-Takhrij wa-Dawruhu fi Khidmat al-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11296
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      volumes: 1
  review:
    status: model-labelled
