- id: al-wasiyya-fi-al-adab-al-diniyya-wa-l-siyasa-al-shariyya
  name:
    ar: الوصية في الآداب الدينية والسياسة الشرعية
    en: al-Wasiyya fi al-Adab al-Diniyya wa-l-Siyasa al-Shar'iyya
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 5/35
      for:
        - name
        - author
    - work: hadiyya
      at: 1/429
      for:
        - name
        - author
    - work: idah
      at: 2/711
      for:
        - name
        - author
  review:
    status: model-labelled
