- id: al-iman-ibn-manda
  name:
    ar: الإيمان
    en: al-Iman
    translit: al-Īmān
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13005
      editor: علي بن محمد بن ناصر الفقيهي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1406
      volumes: 2
  ids:
    openiti: 0395IbnMandaMuhammad.Iman
  sources:
    - work: kahhala
      at: 9/42
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawhid-ibn-manda
  name:
    ar: كتاب التوحيد
    en: Kitab al-Tawhid
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8210
      editor: علي بن محمد بن ناصر الفقيهي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      volumes: 3
      canonical: true
      reason: A widely cited edition.
    - shamela: 614
      editor: محمد بن عبد الله الوهيبي وموسى بن عبد العزيز الغصن
      publisher: دار الهدي النبوي
      year: 1428/2007
  ids:
    openiti: 0395IbnMandaMuhammad.Tawhid
  sources:
    - work: shamela
      at: "8210"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marifat-al-sahaba-ibn-manda
  name:
    ar: معرفة الصحابة
    en: Ma'rifat al-Sahaba
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 21481
      editor: عامر حسن صبري
      publisher: جامعة الإمارات العربية المتحدة
      year: 1426/2005
  ids:
    openiti: 0395IbnMandaMuhammad.MacrifatSahaba
  sources:
    - work: zirikli
      at: ابن منده
      for:
        - name
        - author
    - work: openiti
      at: 0395IbnMandaMuhammad.MacrifatSahaba
      for:
        - author
    - work: shamela
      at: "21481"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asami-mashayikh-al-bukhari
  name:
    ar: أسامي مشايخ البخاري
    en: Asami Mashayikh al-Bukhari
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26889
      editor: نظر محمد الفاريابي
      publisher: مكتبة الكوثر
      year: 1412/1991
  ids:
    openiti: 0395IbnMandaMuhammad.Asami
  sources:
    - work: shamela
      at: "26889"
      for:
        - author
  review:
    status: model-labelled

- id: amali-ibn-manda-riwayat-al-buzani
  name:
    ar: أمالي ابن منده رواية البزاني
    en: Amali Ibn Manda Riwayat al-Buzani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29737
  ids:
    openiti: 0395IbnMandaMuhammad.Amali
  sources:
    - work: shamela
      at: "29737"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-jahmiyya-ibn-manda
  name:
    ar: الرد على الجهمية
    en: al-Radd ala al-Jahmiyya
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13022
      editor: علي محمد ناصر الفقيهي
      publisher: المكتبة الأثرية
      canonical: true
      reason: The largest of the rows.
    - shamela: 3976
      editor: علي بن محمد بن ناصر الفقيهي
  ids:
    openiti: 0395IbnMandaMuhammad.RaddCalaJahmiyya
  sources:
    - work: zirikli
      at: ابن منده
      for:
        - name
        - author
    - work: openiti
      at: 0395IbnMandaMuhammad.RaddCalaJahmiyya
      for:
        - author
    - work: shamela
      at: "13022"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-bab-fi-al-kuna-wa-al-alqab
  name:
    ar: فتح الباب في الكنى والألقاب
    en: Fath al-Bab fi al-Kuna wa-l-Alqab
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5813
      editor: أبو قتيبة نظر محمد الفاريابي
      publisher: مكتبة الكوثر
      place: الرياض
      year: 1417/1996
  ids:
    openiti: 0395IbnMandaMuhammad.FathBab
  sources:
    - work: kahhala
      at: 9/42
      for:
        - name
        - author
    - work: zirikli
      at: ابن منده
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-akhbar-wa-sharh-madhahib-ahl-al-athar
  name:
    ar: فضل الأخبار وشرح مذاهب أهل الآثار
    en: Fadl al-Akhbar wa-Sharh Madhahib Ahl al-Athar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - شروط الأئمة
  editions:
    - shamela: 6015
      editor: عبد الرحمن عبد الجبار الفريوائي
      publisher: دار المسلم
      place: الرياض
      year: 1414
  sources:
    - work: shamela
      at: "6015"
      for:
        - author
  review:
    status: model-labelled

- id: fawaid-ibn-manda
  name:
    ar: فوائد ابن منده
    en: Fawa'id Ibn Manda
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9347
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0395IbnMandaMuhammad.Fawaid
  review:
    status: model-labelled

- id: majalis-min-amali-abi-abd-allah-ibn-manda
  name:
    ar: مجالس من أمالي أبي عبد الله بن منده
    en: Majalis min Amali Abi Abd Allah ibn Manda
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30769
  sources:
    - work: shamela
      at: "30769"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlis-min-amali-ibn-manda
  name:
    ar: مجلس من أمالي ابن منده
    en: Majlis min Amali Ibn Manda
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21663
  sources:
    - work: shamela
      at: "21663"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-ibrahim-ibn-adham
  name:
    ar: مسند إبراهيم بن أدهم الزاهد
    en: Musnad Ibrahim ibn Adham
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13153
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0395IbnMandaMuhammad.MusnadIbnAdham
  sources:
    - work: openiti
      at: 0395IbnMandaMuhammad.MusnadIbnAdham
      for:
        - author
    - work: shamela
      at: "13153"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasikh-wa-l-mansukh-ibn-manda
  name:
    ar: الناسخ والمنسوخ لابن منده
    en: al-Nasikh wa-l-Mansukh li-Ibn Manda
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/42
      for:
        - name
        - author
  review:
    status: model-labelled
