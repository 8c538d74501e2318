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
  ids:
    openiti: 1317KhayrDinAlusi.JalaCaynayn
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
    - shamela: 247
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 1317KhayrDinAlusi.AyatBayyinat
  review:
    status: model-labelled
