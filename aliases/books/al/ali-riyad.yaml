- id: al-nafha-al-riyadiyya
  name:
    ar: النفحة الرياضية في الأعمال الأقرباذينية
    en: al-Nafha al-Riyadiyya fi al-A'mal al-Aqrabadhiniyya
    translit: al-Nafḥah al-Riyāḍīyah fī al-aʻmāl al-aqrabādhīnīyah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: idah
      at: 2/669
      for:
        - name
        - author
    - work: kahhala
      at: 7/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-azhar-al-riyadiyya
  name:
    ar: الأزهار الرياضية في المادة الطبية
    en: al-Azhar al-Riyadiyya fi al-Madda al-Tibbiyya
    translit: al-Azhār al-Riyāḍīyah fī al-māddah al-ṭibbīyah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: idah
      at: 1/66
      for:
        - name
        - author
    - work: kahhala
      at: 7/95
      for:
        - name
        - author
  review:
    status: model-labelled
