- id: jala-al-aynayn
  name:
    ar: جلاء العينين في محاكمة الأحمدين
    en: Jala al-Aynayn
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - جلاء العينين
  editions:
    - shamela: 9943
      publisher: مطبعة المدني
      year: 1401/1981
  ids:
    openiti: 1317KhayrDinAlusi.JalaCaynayn
  sources:
    - work: idah
      at: 1/363
      for:
        - name
        - author
    - work: hadiyya
      at: 2/496
      for:
        - author
    - work: kahhala
      at: 13/107
      for:
        - name
        - author
    - work: zirikli
      at: ابن الألوسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ayat-al-bayyinat-fi-adam-sama-al-amwat
  name:
    ar: الآيات البينات في عدم سماع الأموات
    en: al-Ayat al-Bayyinat fi Adam Sama al-Amwat
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6457
      editor: محمد ناصر الدين الألباني
      year: 1399
    - shamela: 247
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 1317KhayrDinAlusi.AyatBayyinat
  sources:
    - work: idah
      at: 1/6
      for:
        - name
        - author
    - work: hadiyya
      at: 2/496
      for:
        - name
        - author
  review:
    status: model-labelled
