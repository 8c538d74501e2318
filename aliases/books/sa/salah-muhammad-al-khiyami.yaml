- id: faharis-ulum-al-quran-al-karim
  name:
    ar: فهارس علوم القرآن الكريم لمخطوطات دار الكتب الظاهرية
    en: Faharis Ulum al-Qur'an al-Karim
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 38011
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1403/1983
      volumes: 3
  review:
    status: model-labelled
