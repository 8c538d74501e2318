- id: tarjamat-al-shaykh-abd-al-rahman-al-ifriqi
  name:
    ar: ترجمة الشيخ عبد الرحمن الأفريقي
    en: Tarjamat al-Shaykh Abd al-Rahman al-Ifriqi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 10060
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1398
  review:
    status: model-labelled
