- id: qamus-al-idara-wa-al-qada
  name:
    ar: قاموس الإدارة والقضاء
    en: Qamus al-Idara wa-l-Qada
    translit: Qāmūs al-idārah wa-al-qaḍāʼ
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 8/89
      for:
        - name
        - author
  review:
    status: model-labelled
