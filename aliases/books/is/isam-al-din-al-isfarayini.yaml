- id: al-atwal-isam-al-din-al-isfarayini
  name:
    ar: الأطول شرح تلخيص مفتاح العلوم
    en: al-Atwal
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - الأطول
  editions:
    - shamela: 13680
      editor: عبد الحميد هنداوي
      publisher: دار الكتب العلمية
      place: بيروت
      volumes: 2
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0943CisamDinIsfarayini.Atwal
  sources:
    - work: hadiyya
      at: 1/26
      for:
        - author
    - work: fihrist
      at: work_10570
      for:
        - author
  review:
    status: model-labelled
