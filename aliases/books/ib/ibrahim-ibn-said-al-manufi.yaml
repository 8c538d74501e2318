- id: al-sab-al-sanabil
  name:
    ar: السبع السنابل في مدح سيد الأواخر والأوائل
    en: al-Sab al-Sanabil fi Madh Sayyid al-Awakhir wa-l-Awa'il
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 1/34
      for:
        - name
        - author
  review:
    status: model-labelled
