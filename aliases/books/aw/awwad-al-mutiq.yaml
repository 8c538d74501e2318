- id: haqiqat-al-sihr-wa-hukmuhu
  name:
    ar: حقيقة السحر وحكمه في الكتاب والسنة
    en: Haqiqat al-Sihr wa-Hukmuhu
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10156
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  review:
    status: model-labelled

- id: shurut-la-ilaha-illa-allah
  name:
    ar: شروط لا إله إلا الله
    en: Shurut La Ilaha illa Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 3542
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
