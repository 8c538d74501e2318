- id: al-baraka-fi-al-rizq
  name:
    ar: البركة في الرزق والأسباب الجالبة لها في ضوء الكتاب والسنة
    en: al-Baraka fi al-Rizq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8795
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
      volumes: 1
  review:
    status: model-labelled
