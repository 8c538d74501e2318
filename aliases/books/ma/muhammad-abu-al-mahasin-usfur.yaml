- id: maalim-tarikh-al-sharq-al-adna-al-qadim
  name:
    ar: معالم تاريخ الشرق الأدنى القديم
    en: Ma'alim Tarikh al-Sharq al-Adna al-Qadim
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 7320
      publisher: دار النهضة العربية
      place: بيروت
  review:
    status: model-labelled

- id: maalim-hadarat-al-sharq-al-adna-al-qadim
  name:
    ar: معالم حضارات الشرق الأدنى القديم
    en: Ma'alim Hadarat al-Sharq al-Adna al-Qadim
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 8668
      publisher: دار النهضة العربية
      year: 1408/1987
  review:
    status: model-labelled
