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
  ids:
    openiti: 0395IbnMandaMuhammad.Iman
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
      editor: الفقيهي
      publisher: مكتبة العلوم والحكم
      canonical: true
      reason: A widely cited edition.
    - shamela: 614
      editor: الوهيبي والغصن
  ids:
    openiti: 0395IbnMandaMuhammad.Tawhid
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
  ids:
    openiti: 0395IbnMandaMuhammad.MacrifatSahaba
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
  ids:
    openiti: 0395IbnMandaMuhammad.Asami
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
  ids:
    openiti: 0395IbnMandaMuhammad.RaddCalaJahmiyya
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
  ids:
    openiti: 0395IbnMandaMuhammad.FathBab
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
  ids:
    openiti: 0395IbnMandaMuhammad.MusnadIbnAdham
  review:
    status: model-labelled
