- id: al-baraka-fi-al-rizq
  name:
    ar: البركة في الرزق والأسباب الجالبة لها في ضوء الكتاب والسنة
    en: al-Baraka fi al-Rizq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8795
  review:
    status: model-labelled
