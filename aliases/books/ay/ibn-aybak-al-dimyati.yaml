- id: al-mustafad-min-dhayl-tarikh-baghdad
  name:
    ar: المستفاد من ذيل تاريخ بغداد
    en: al-Mustafad min Dhayl Tarikh Baghdad
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 745
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
  relations:
    selection-from:
      - dhayl-tarikh-baghdad-ibn-al-najjar
  sources:
    - work: hadiyya
      at: 1/110
      for:
        - author
    - work: kahhala
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled
