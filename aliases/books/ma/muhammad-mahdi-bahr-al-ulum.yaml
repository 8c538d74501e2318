- id: al-fawaid-al-rijaliyya
  name:
    ar: الفوائد الرجالية
    en: al-Fawa'id al-Rijaliyya
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
