- id: al-ightibat-bi-man-rumiya-min-al-ruwat-bi-al-ikhtilat
  name:
    ar: الاغتباط بمن رمي من الرواة بالاختلاط
    en: al-Ightibat bi-Man Rumiya min al-Ruwat bi-l-Ikhtilat
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 130
      publisher: دار الحديث
      place: القاهرة
      year: 1988 CE
      volumes: 1
  ids:
    openiti: 0841BurhanDinSibtIbnCajami.Ightibat
  sources:
    - work: kashf
      at: 1/130
      for:
        - author
    - work: hadiyya
      at: 1/19
      for:
        - author
  review:
    status: model-labelled

- id: al-tabyin-li-asma-al-mudallisin
  name:
    ar: التبيين لأسماء المدلسين
    en: al-Tabyin li-Asma al-Mudallisin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1187
      editor: يحيى شفيق حسن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406/1986
      volumes: 1
  ids:
    openiti: 0841BurhanDinSibtIbnCajami.TabyinLiAsma
  sources:
    - work: kashf
      at: 1/343
      for:
        - author
  review:
    status: model-labelled

- id: al-hawashi-ala-sunan-ibn-majah
  name:
    ar: الحواشي على سنن ابن ماجه
    en: al-Hawashi ala Sunan Ibn Majah
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 5414
      publisher: دار أطلس الخضراء
      place: الرياض
      year: 1438/2017
      volumes: 5
  relations:
    gloss-on:
      - sunan-ibn-majah
  sources:
    - work: hadiyya
      at: 1/20
      for:
        - author
    - work: kahhala
      at: 1/92
      for:
        - author
  review:
    status: model-labelled

- id: al-kashf-al-hathith
  name:
    ar: الكشف الحثيث
    en: al-Kashf al-Hathith
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - الكشف الحثيث عمن رمي بوضع الحديث
  editions:
    - shamela: 5832
      editor: صبحي السامرائي
      publisher: عالم الكتب
      year: 1407/1987
  ids:
    openiti: 0841BurhanDinSibtIbnCajami.KashfHathith
  sources:
    - work: openiti
      at: 0841BurhanDinSibtIbnCajami.KashfHathith
      for:
        - author
    - work: shamela
      at: "5832"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-sul-fi-ruwat-al-sitta-al-usul
  name:
    ar: نهاية السول في رواة الستة الأصول
    en: Nihayat al-Sul fi Ruwat al-Sitta al-Usul
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30076
      editor: عبد المنعم إبراهيم
      canonical: true
      reason: The other row is marked as incomplete.
    - shamela: 30088
      editor: عبد القيوم
  sources:
    - work: kashf
      at: 2/1988
      for:
        - author
    - work: hadiyya
      at: 1/20
      for:
        - author
    - work: kahhala
      at: 1/92
      for:
        - author
  disagreements:
    - about: author
      shamela: 30076
      reason: The catalogue files it under Abu Dharr Sibt Ibn al-Ajami, but it is the work of Burhan al-Din Sibt Ibn al-Ajami.
    - about: author
      shamela: 30088
      reason: The catalogue files it under Abu Dharr Sibt Ibn al-Ajami, but it is the work of Burhan al-Din Sibt Ibn al-Ajami.
  review:
    status: model-labelled

- id: tadhkirat-al-talib-al-muallam
  name:
    ar: تذكرة الطالب المعلم بمن يقال إنه مخضرم
    en: Tadhkirat al-Talib al-Mu'allam bi-man Yuqalu Innahu Mukhadram
    translit: Tadhkirat al-ṭālib al-muʻallam bi-man yuqālu innahu mukhaḍram
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/388
      for:
        - name
        - author
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
    - work: tdv
      at: sibt-ibnul-acemi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talqih-li-fahm-qari-al-sahih
  name:
    ar: التلقيح لفهم قارئ الصحيح
    en: al-Talqih li-Fahm Qari al-Sahih
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 1/92
      for:
        - name
        - author
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
  review:
    status: model-labelled
