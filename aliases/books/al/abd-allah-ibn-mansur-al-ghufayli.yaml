- id: nawazil-al-zakat
  name:
    ar: نوازل الزكاة
    en: Nawazil al-Zakat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17354
      publisher: دار الميمان
      place: الرياض
      year: 1430/2009
  review:
    status: model-labelled
