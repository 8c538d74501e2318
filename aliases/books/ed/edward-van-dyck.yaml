- id: iktifa-al-qanu
  name:
    ar: اكتفاء القنوع بما هو مطبوع
    en: Iktifa al-Qanu
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 9199
      publisher: مطبعة التأليف
  review:
    status: model-labelled
