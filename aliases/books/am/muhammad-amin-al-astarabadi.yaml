- id: al-fawaid-al-madaniyya
  name:
    ar: الفوائد المدنية
    en: al-Fawa'id al-Madaniyya
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/274
      for:
        - name
        - author
    - work: kahhala
      at: 9/71
      for:
        - name
        - author
  review:
    status: model-labelled
