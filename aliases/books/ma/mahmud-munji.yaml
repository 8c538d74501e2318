- id: al-durr-al-manthur-fi-amaliyyat-al-kusur
  name:
    ar: الدر المنثور في عمليات الكسور
    en: al-Durr al-Manthur fi Amaliyyat al-Kusur
    translit: al-Durr al-manthūr fī ʻamalīyāt al-kusūr
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - name
        - author
    - work: idah
      at: 1/449
      for:
        - name
        - author
    - work: kahhala
      at: 12/204
      for:
        - name
        - author
  review:
    status: model-labelled
