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
      place: بيروت
      volumes: 2
  ids:
    openiti: 0803IbnMusaJamalDinMalati.MuctasarMinMukhtasar
  sources:
    - work: idah
      at: 2/507
      for:
        - author
    - work: zirikli
      at: الجمال الملطي
      for:
        - author
  review:
    status: model-labelled
