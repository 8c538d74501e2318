- id: istilah-al-madhhab-inda-al-malikiyya
  name:
    ar: اصطلاح المذهب عند المالكية
    en: Istilah al-Madhhab inda al-Malikiyya
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 150934
      publisher: دار البحوث للدراسات الإسلامية وإحياء التراث
      place: دبي
      year: 1421/2000
  review:
    status: model-labelled
