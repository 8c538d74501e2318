- id: al-dalil-ila-al-quran
  name:
    ar: الدليل إلى القرآن
    en: al-Dalil ila al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1439
      publisher: المكتبة العصرية
      place: القاهرة
      year: 1444/2022
  review:
    status: model-labelled

- id: al-mushawwiq-ila-al-quran
  name:
    ar: المشوق إلى القرآن
    en: al-Mushawwiq ila al-Qur'an
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1421
      publisher: المكتبة العصرية
      place: القاهرة
      year: 1444/2022
  review:
    status: model-labelled
