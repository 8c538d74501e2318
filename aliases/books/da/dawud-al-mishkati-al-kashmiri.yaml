- id: asrar-al-abrar
  name:
    ar: أسرار الأبرار
    en: Asrar al-Abrar
    translit: Asrār al-abrār
  language: fa
  genres:
    - sufism
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/362
      for:
        - name
        - author
    - work: kahhala
      at: 4/139
      for:
        - name
        - author
  review:
    status: model-labelled
