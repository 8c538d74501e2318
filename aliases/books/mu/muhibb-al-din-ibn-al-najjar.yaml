- id: dhayl-tarikh-baghdad-ibn-al-najjar
  name:
    ar: ذيل تاريخ بغداد
    en: Dhayl Tarikh Baghdad
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 729
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
  relations:
    continuation-of:
      - tarikh-baghdad
  sources:
    - work: kahhala
      at: 11/317
      for:
        - author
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
      place: المدينة المنورة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 26662
      editor: حسين محمد علي شكري
      publisher: دار الأرقم بن أبي الأرقم
      volumes: 1
  ids:
    openiti: 0643IbnNajjar.DurraThamina
  sources:
    - work: kashf
      at: 1/739
      for:
        - name
        - author
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
  review:
    status: model-labelled
