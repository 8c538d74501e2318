- id: dhayl-tarikh-baghdad-ibn-al-najjar
  name:
    ar: ذيل تاريخ بغداد
    en: Dhayl Tarikh Baghdad
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 729
      publisher: العلمية
  relations:
    continuation-of:
      - tarikh-baghdad
  review:
    status: model-labelled

- id: al-durra-al-thamina
  name:
    ar: الدرة الثمينة في أخبار المدينة
    en: al-Durra al-Thamina fi Akhbar al-Madina
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 557
      publisher: بحوث المدينة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 26662
      editor: حسين محمد علي شكري
      publisher: دار الأرقم
  ids:
    openiti: 0643IbnNajjar.DurraThamina
  review:
    status: model-labelled
