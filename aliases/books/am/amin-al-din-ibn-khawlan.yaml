- id: al-umda-al-qawiyya-fi-al-lugha-al-turkiyya
  name:
    ar: العمدة القوية في اللغة التركية
    en: al-Umda al-Qawiyya fi al-Lugha al-Turkiyya
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 10/267
      for:
        - name
        - author
    - work: idah
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled
