- id: iktifa-al-qanu
  name:
    ar: اكتفاء القنوع بما هو مطبوع
    en: Iktifa al-Qanu
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 9199
      editor: السيد محمد علي الببلاوي
      publisher: مطبعة التأليف
      year: 1313/1896
      volumes: 1
  sources:
    - work: kahhala
      at: 2/220
      for:
        - name
        - author
  review:
    status: model-labelled
