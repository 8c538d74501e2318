- id: al-anwar-al-rahmaniyya
  name:
    ar: الأنوار الرحمانية لهداية الفرقة التيجانية
    en: al-Anwar al-Rahmaniyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8783
      editor: أحمد فهمي أحمد
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1412
  review:
    status: model-labelled
