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
      place: الكويت
      year: 1404/1984
  ids:
    openiti: 0385IbnShahin.TarikhAsmaThiqat
  sources:
    - work: zirikli
      at: ابن شاهين
      for:
        - name
        - author
    - work: openiti
      at: 0385IbnShahin.TarikhAsmaThiqat
      for:
        - author
    - work: shamela
      at: "5818"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasikh-al-hadith-ibn-shahin
  name:
    ar: ناسخ الحديث ومنسوخه
    en: Nasikh al-Hadith wa-Mansukhuhu
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 13184
      editor: سمير بن أمين الزهيري
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1408/1988
  ids:
    openiti: 0385IbnShahin.NasikhHadithWaMansukhuh
  sources:
    - work: zirikli
      at: ابن شاهين
      for:
        - name
        - author
    - work: openiti
      at: 0385IbnShahin.NasikhHadithWaMansukhuh
      for:
        - author
    - work: shamela
      at: "13184"
      for:
        - name
        - author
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
      place: بيروت
      year: 1424/2004
  sources:
    - work: zirikli
      at: ابن شاهين
      for:
        - author
    - work: shamela
      at: "8209"
      for:
        - name
        - author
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
      place: الكويت
      year: 1415/1994
  ids:
    openiti: 0385IbnShahin.Afrad
  sources:
    - work: openiti
      at: 0385IbnShahin.Afrad
      for:
        - author
    - work: shamela
      at: "26514"
      for:
        - author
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
      editor: عبد الرحيم بن محمد بن أحمد القشقري
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/1999
      canonical: true
      reason: The largest of the rows.
    - shamela: 5800
      editor: حماد بن محمد الأنصاري
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1419/1999
  ids:
    openiti: 0385IbnShahin.DhikrManIkhtalafaCulama
  sources:
    - work: shamela
      at: "8542"
      for:
        - name
        - author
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
      year: 1409/1989
  ids:
    openiti: 0385IbnShahin.TarikhAsmaDucafa
  sources:
    - work: openiti
      at: 0385IbnShahin.TarikhAsmaDucafa
      for:
        - author
    - work: shamela
      at: "11083"
      for:
        - name
        - author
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
      editor: هشام بن محمد
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1418/1998
  sources:
    - work: shamela
      at: "8226"
      for:
        - author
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
      place: الكويت
      year: 1415/1994
  ids:
    openiti: 0385IbnShahin.JuzHadith
  sources:
    - work: openiti
      at: 0385IbnShahin.JuzHadith
      for:
        - author
    - work: shamela
      at: "26517"
      for:
        - author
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
      year: 1415/1995
  ids:
    openiti: 0385IbnShahin.SharhMadhahib
  sources:
    - work: openiti
      at: 0385IbnShahin.SharhMadhahib
      for:
        - author
    - work: shamela
      at: "13124"
      for:
        - name
        - author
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
      editor: بدر البدر
      publisher: دار ابن الأثير
      place: الكويت
      year: 1415/1994
  ids:
    openiti: 0385IbnShahin.FadailRamadan
  sources:
    - work: openiti
      at: 0385IbnShahin.FadailRamadan
      for:
        - author
    - work: shamela
      at: "9449"
      for:
        - author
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
      editor: بدر البدر
      publisher: دار ابن الأثير
      place: الكويت
      year: 1415/1994
  ids:
    openiti: 0385IbnShahin.FadailFatima
  sources:
    - work: openiti
      at: 0385IbnShahin.FadailFatima
      for:
        - author
    - work: shamela
      at: "9434"
      for:
        - name
        - author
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
      place: الكويت
      year: 1415/1994
  ids:
    openiti: 0385IbnShahin.Fawaid
  review:
    status: model-labelled
