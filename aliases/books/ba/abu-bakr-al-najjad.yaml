- id: amali-abi-bakr-al-najjad
  name:
    ar: أمالي أبي بكر النجاد
    en: Amali Abi Bakr al-Najjad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29721
  ids:
    openiti: 0348IbnSalmanNajjad.Amali
  sources:
    - work: shamela
      at: "29721"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-man-yaqulu-al-quran-makhluq
  name:
    ar: الرد على من يقول القرآن مخلوق
    en: al-Radd ala Man Yaqulu al-Qur'an Makhluq
  genres:
    - creed
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6415
      editor: رضا الله محمد إدريس
      publisher: مكتبة الصحابة الإسلامية
      place: الكويت
  ids:
    openiti: 0348IbnSalmanNajjad.RaddCalaManYaqulQuranMakhluq
  sources:
    - work: kahhala
      at: 1/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-min-hadith-abi-bakr-al-najjad
  name:
    ar: جزء من حديث أبي بكر النجاد
    en: Juz min Hadith Abi Bakr al-Najjad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29866
  ids:
    openiti: 0348IbnSalmanNajjad.Hadith
  sources:
    - work: shamela
      at: "29866"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-man-lahu-al-ayat
  name:
    ar: ذكر من له الآيات ومن تكلم بعد الموت
    en: Dhikr Man lahu al-Ayat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11757
  ids:
    openiti: 0348IbnSalmanNajjad.DhikrManLahuAyat
  sources:
    - work: openiti
      at: 0348IbnSalmanNajjad.DhikrManLahuAyat
      for:
        - author
    - work: shamela
      at: "11757"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlis-min-amali-al-najjad-riwayat-ibn-makhlad
  name:
    ar: مجلس من أمالي النجاد رواية ابن مخلد
    en: Majlis min Amali al-Najjad Riwayat Ibn Makhlad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12548
  sources:
    - work: shamela
      at: "12548"
      for:
        - author
  review:
    status: model-labelled

- id: majlis-min-amali-al-najjad-riwayat-al-mahamili
  name:
    ar: مجلس من أمالي النجاد رواية المحاملي
    en: Majlis min Amali al-Najjad Riwayat al-Mahamili
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29865
  sources:
    - work: shamela
      at: "29865"
      for:
        - author
  review:
    status: model-labelled

- id: musnad-umar-ibn-al-khattab-abu-bakr-al-najjad
  name:
    ar: مسند عمر بن الخطاب
    en: Musnad Umar ibn al-Khattab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13171
      editor: محفوظ الرحمن زين الله
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1415/1994
  ids:
    openiti: 0348IbnSalmanNajjad.MusnadCumarIbnKhattab
  sources:
    - work: kahhala
      at: 1/235
      for:
        - author
  review:
    status: model-labelled
