- id: hadith-al-musarrat-riwaya-wa-diraya
  name:
    ar: حديث المصراة رواية ودراية
    en: Hadith al-Musarrat Riwaya wa-Diraya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10136
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409
  review:
    status: model-labelled
