- id: al-khatar-al-yahudi
  name:
    ar: الخطر اليهودي بروتوكولات حكماء صهيون
    en: al-Khatar al-Yahudi
  role: translator
  attribution: spurious
  attribution_note: Al-Tunisi's translation of the Protocols of the Elders of Zion, an antisemitic forgery.
  genres:
    - general
  prominence: 1
  aliases:
    popular-name:
      - بروتوكولات حكماء صهيون
  editions:
    - shamela: 38100
      publisher: دار الكتاب العربي
      place: بيروت
  review:
    status: model-labelled
