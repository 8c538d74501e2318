- id: tahdhir-ahl-al-iman
  name:
    ar: تحذير أهل الإيمان عن الحكم بغير ما أنزل الرحمن
    en: Tahdhir Ahl al-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10046
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1407
  review:
    status: model-labelled
