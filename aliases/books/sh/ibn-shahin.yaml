- id: tarikh-asma-al-thiqat
  name:
    ar: تاريخ أسماء الثقات
    en: Tarikh Asma al-Thiqat
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5818
      editor: صبحي السامرائي
      publisher: الدار السلفية
  ids:
    openiti: 0385IbnShahin.TarikhAsmaThiqat
  review:
    status: model-labelled

- id: nasikh-al-hadith-ibn-shahin
  name:
    ar: ناسخ الحديث ومنسوخه
    en: Nasikh al-Hadith wa Mansukhuhu
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 13184
  ids:
    openiti: 0385IbnShahin.NasikhHadithWaMansukhuh
  review:
    status: model-labelled

- id: al-targhib-fi-fadail-al-amal
  name:
    ar: الترغيب في فضائل الأعمال وثواب ذلك
    en: al-Targhib fi Fada'il al-A'mal
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8209
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
  review:
    status: model-labelled

- id: al-khamis-min-al-afrad
  name:
    ar: الخامس من الأفراد
    en: al-Khamis min al-Afrad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26514
      editor: بدر البدر
      publisher: دار ابن الأثير
  ids:
    openiti: 0385IbnShahin.Afrad
  review:
    status: model-labelled

- id: al-mukhtalaf-fihim
  name:
    ar: المختلف فيهم
    en: al-Mukhtalaf fihim
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - ذكر من اختلف العلماء ونقاد الحديث فيه
  editions:
    - shamela: 8542
      publisher: مكتبة الرشد
      canonical: true
      reason: The largest of the rows.
    - shamela: 5800
  ids:
    openiti: 0385IbnShahin.DhikrManIkhtalafaCulama
  review:
    status: model-labelled

- id: tarikh-asma-al-duafa-wa-al-kadhdhabin
  name:
    ar: تاريخ أسماء الضعفاء والكذابين
    en: Tarikh Asma al-Du'afa wa-l-Kadhdhabin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 11083
      editor: عبد الرحيم محمد أحمد القشقري
  ids:
    openiti: 0385IbnShahin.TarikhAsmaDucafa
  review:
    status: model-labelled

- id: juz-min-hadith-ibn-shahin
  name:
    ar: جزء من حديث ابن شاهين
    en: Juz min Hadith Ibn Shahin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8226
  review:
    status: model-labelled

- id: juz-min-hadith-ibn-shahin-riwayat-ibn-al-muhtadi
  name:
    ar: جزء من حديث ابن شاهين رواية ابن المهتدي
    en: Juz min Hadith Ibn Shahin Riwayat Ibn al-Muhtadi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26517
      editor: بدر البدر
      publisher: دار ابن الأثير
  ids:
    openiti: 0385IbnShahin.JuzHadith
  review:
    status: model-labelled

- id: sharh-madhahib-ahl-al-sunna
  name:
    ar: شرح مذاهب أهل السنة
    en: Sharh Madhahib Ahl al-Sunna
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - شرح مذاهب أهل السنة ومعرفة شرائع الدين والتمسك بالسنن
  editions:
    - shamela: 13124
      editor: عادل بن محمد
      publisher: مؤسسة قرطبة
  ids:
    openiti: 0385IbnShahin.SharhMadhahib
  review:
    status: model-labelled

- id: fadail-ramadan-ibn-shahin
  name:
    ar: فضائل رمضان
    en: Fada'il Ramadan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9449
  ids:
    openiti: 0385IbnShahin.FadailRamadan
  review:
    status: model-labelled

- id: fadail-fatima
  name:
    ar: فضائل فاطمة
    en: Fada'il Fatima
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9434
  ids:
    openiti: 0385IbnShahin.FadailFatima
  review:
    status: model-labelled

- id: fawaid-ibn-shahin
  name:
    ar: فوائد ابن شاهين
    en: Fawa'id Ibn Shahin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 22418
      editor: بدر البدر
      publisher: دار ابن الأثير
  ids:
    openiti: 0385IbnShahin.Fawaid
  review:
    status: model-labelled
