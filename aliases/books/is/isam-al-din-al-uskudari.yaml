- id: al-shashaa-al-qamariyya
  name:
    ar: الشعشعة القمرية في شرح القصيدة المضرية
    en: al-Sha'sha'a al-Qamariyya fi Sharh al-Qasida al-Mudariyya
    translit: al-Shaʻshaʻah al-qamarīyah fī sharḥ al-Qaṣīdah al-Muḍarīyah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/453
      for:
        - name
        - author
    - work: idah
      at: 2/49
      for:
        - name
        - author
    - work: kahhala
      at: 12/262
      for:
        - name
        - author
    - work: tdv
      at: uskudari-isamuddin
      for:
        - name
        - author
  review:
    status: model-labelled
