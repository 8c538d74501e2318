- id: mamlakat-al-nabat-kama-yariduha-al-quran
  name:
    ar: مملكة النبات كما يعرضها القرآن ويصفها
    en: Mamlakat al-Nabat kama Ya'riduha al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 4570
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1399
  review:
    status: model-labelled
