- id: qada-al-umur-al-mustajala
  name:
    ar: قضاء الأمور المستعجلة
    en: Qada al-Umur al-Musta'jala
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 11/10
      for:
        - name
        - author
  review:
    status: model-labelled
