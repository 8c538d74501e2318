- id: al-mustashriqun-wa-al-turath
  name:
    ar: المستشرقون والتراث
    en: al-Mustashriqun wa-l-Turath
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23307
      publisher: دار الوفاء
      place: المنصورة
      year: 1413/1992
  review:
    status: model-labelled
