- id: al-hadiyya-al-saidiyya
  name:
    ar: الهدية السعيدية
    en: al-Hadiyya al-Sa'idiyya
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 11/130
      for:
        - name
        - author
  review:
    status: model-labelled
