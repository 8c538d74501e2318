- id: tariqat-al-abrar
  name:
    ar: طريقة الأبرار
    en: Tariqat al-Abrar
  language: ota
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/262
      for:
        - name
        - author
    - work: hadiyya
      at: 1/659
      for:
        - name
        - author
    - work: idah
      at: 2/85
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
