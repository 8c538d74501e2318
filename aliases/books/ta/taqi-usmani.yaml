- id: buhuth-fi-qadaya-fiqhiyya-muasira
  name:
    ar: بحوث في قضايا فقهية معاصرة
    en: Buhuth fi Qadaya Fiqhiyya Mu'asira
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 1532
      publisher: دار القلم
      place: دمشق
      year: 1424/2003
  review:
    status: model-labelled

- id: takmilat-fath-al-mulhim
  name:
    ar: تكملة فتح الملهم
    en: Takmilat Fath al-Mulhim
    translit: Takmilat Fatḥ al-Mulhim
  genres:
    - hadith-commentary
  prominence: 3
  relations:
    commentary-on:
      - sahih-muslim
    continuation-of:
      - fath-al-mulhim
  review:
    status: model-labelled
