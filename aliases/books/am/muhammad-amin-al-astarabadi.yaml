- id: al-fawaid-al-madaniyya
  name:
    ar: الفوائد المدنية
    en: al-Fawa'id al-Madaniyya
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled
