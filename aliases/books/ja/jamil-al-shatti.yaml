- id: mukhtasar-tabaqat-al-hanabila
  name:
    ar: مختصر طبقات الحنابلة
    en: Mukhtasar Tabaqat al-Hanabila
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1126
      editor: زمرلي
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1406/1986
      canonical: true
      reason: The largest of the rows.
    - shamela: 1154
      publisher: مطبعة الترقي
      place: دمشق
      year: 1339/1921
  sources:
    - work: kahhala
      at: 9/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-bashar
  name:
    ar: روض البشر في أعيان دمشق في القرن الثالث عشر
    en: Rawd al-Bashar fi A'yan Dimashq fi al-Qarn al-Thalith Ashar
    translit: Rawḍ al-bashar fī aʻyān Dimashq fī al-qarn al-thālith ʻashar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 9/161
      for:
        - name
        - author
    - work: tdv
      at: satti-muhammed-cemil
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarajim-ayan-dimashq
  name:
    ar: تراجم أعيان دمشق في نصف القرن الرابع عشر
    en: Tarajim A'yan Dimashq fi Nisf al-Qarn al-Rabi Ashar
    translit: Tarājim aʻyān Dimashq fī niṣf al-qarn al-rābiʻ ʻashar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 9/161
      for:
        - name
        - author
    - work: tdv
      at: satti-muhammed-cemil
      for:
        - name
        - author
  review:
    status: model-labelled
