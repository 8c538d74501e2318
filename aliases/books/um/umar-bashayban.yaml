- id: tiryaq-asqam-al-qulub
  name:
    ar: ترياق أسقام القلوب
    en: Tiryaq Asqam al-Qulub
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/306
      for:
        - name
        - author
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: idah
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled
