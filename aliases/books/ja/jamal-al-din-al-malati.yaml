- id: al-mutasar-min-al-mukhtasar
  name:
    ar: المعتصر من المختصر من مشكل الآثار
    en: al-Mu'tasar min al-Mukhtasar
  genres:
    - hadith-commentary
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 11816
      publisher: عالم الكتب
  ids:
    openiti: 0803IbnMusaJamalDinMalati.MuctasarMinMukhtasar
  review:
    status: model-labelled
