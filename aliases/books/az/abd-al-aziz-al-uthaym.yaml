- id: tahqiq-al-qawl-bi-al-amal-bi-al-hadith-al-daif
  name:
    ar: تحقيق القول بالعمل بالحديث الضعيف
    en: Tahqiq al-Qawl bi-l-Amal bi-l-Hadith al-Da'if
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 10050
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405
  review:
    status: model-labelled
