- id: taqwim-turuq-talim-al-quran-al-karim
  name:
    ar: تقويم طرق تعليم القرآن الكريم في مراحل التعليم العام والتعليم الجامعي
    en: Taqwim Turuq Ta'lim al-Qur'an al-Karim
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 989
  review:
    status: model-labelled

- id: hukm-ikhraj-zakat-al-fitr-qima
  name:
    ar: حكم إخراج زكاة الفطر قيمة
    en: Hukm Ikhraj Zakat al-Fitr Qima
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10159
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424
  review:
    status: model-labelled
