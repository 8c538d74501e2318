- id: ahkam-al-quran-ibn-al-arabi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
    translit: Aḥkām al-Qurʼān
  genres:
    - tafsir
  prominence: 4
  aliases:
    english-gloss:
      - The Legal Rulings of the Quran
  editions:
    - shamela: 1464
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
      volumes: 4
  ids:
    openiti: 0543IbnCarabiIshbili.AhkamQuran
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awasim-min-al-qawasim
  name:
    ar: العواصم من القواصم
    en: al-Awasim min al-Qawasim
    translit: al-ʻAwāṣim min al-qawāṣim
  genres:
    - creed
    - history
  prominence: 3
  aliases:
    english-title:
      - Defence against Disaster
  editions:
    - shamela: 96180
      editor: عمار الطالبي
      publisher: مكتبة دار التراث
      canonical: true
      reason: The complete work; the other rows hold the section on the Companions.
    - shamela: 30897
      editor: محب الدين الخطيب
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
    - shamela: 8314
      editor: محب الدين الخطيب ومحمود مهدي الاستانبولي
      publisher: دار الجيل
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0543IbnCarabiIshbili.CawasimMinQawasim
  sources:
    - work: openiti
      at: 0543IbnCarabiIshbili.CawasimMinQawasim
      for:
        - author
    - work: shamela
      at: "30897"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aridat-al-ahwadhi
  name:
    ar: عارضة الأحوذي
    en: Aridat al-Ahwadhi
    translit: ʻĀriḍat al-aḥwadhī
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    full-title:
      - عارضة الأحوذي بشرح صحيح الترمذي
      - عارضة الأحوذي في شرح الترمذي
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  sources:
    - work: kashf
      at: 1/559
      for:
        - name
        - author
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qabas
  name:
    ar: القبس في شرح موطأ مالك بن أنس
    en: al-Qabas
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - القبس
  editions:
    - shamela: 122401
      editor: محمد عبد الله ولد كريم
      publisher: دار الغرب الإسلامي
      year: 1992 CE
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0543IbnCarabiIshbili.QabasFiSharhMuwatta
  sources:
    - work: kashf
      at: 2/1315
      for:
        - name
        - author
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masalik-fi-sharh-muwatta-malik
  name:
    ar: المسالك في شرح موطأ مالك
    en: al-Masalik fi Sharh Muwatta Malik
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 123665
      publisher: دار الغرب الإسلامي
      year: 1428/2007
      volumes: 8
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0543IbnCarabiIshbili.MasalikFiSharhMuwatta
  sources:
    - work: idah
      at: 1/279
      for:
        - author
    - work: hadiyya
      at: 2/90
      for:
        - author
  review:
    status: model-labelled

- id: al-mahsul-ibn-al-arabi
  name:
    ar: المحصول في أصول الفقه
    en: al-Mahsul fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - المحصول
  editions:
    - shamela: 6281
      editor: حسين علي اليدري وسعيد فودة
      publisher: دار البيارق
      place: عمّان
      year: 1420/1999
  ids:
    openiti: 0543IbnCarabiIshbili.Mahsul
  sources:
    - work: kahhala
      at: 10/242
      for:
        - author
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-fi-al-quran-al-karim
  name:
    ar: الناسخ والمنسوخ في القرآن الكريم
    en: al-Nasikh wa-l-Mansukh fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 133367
  ids:
    openiti: 0543IbnCarabiIshbili.NasikhWaMansukh
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - author
  review:
    status: model-labelled

- id: siraj-al-muridin
  name:
    ar: سراج المريدين في سبيل الدين
    en: Siraj al-Muridin
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - سراج المريدين
  editions:
    - shamela: 1211
      editor: عبد الله التوراتي
      publisher: دار التحديث الكتانية
      place: طنجة
      year: 1438/2017
      volumes: 5
  sources:
    - work: kashf
      at: 2/984
      for:
        - author
    - work: hadiyya
      at: 2/90
      for:
        - author
  review:
    status: model-labelled

- id: qanun-al-tawil
  name:
    ar: قانون التأويل
    en: Qanun al-Ta'wil
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 97927
      editor: محمد السليماني
      publisher: دار القبلة للثقافة الإسلامية
      place: جدة
      year: 1406/1986
  ids:
    openiti: 0543IbnCarabiIshbili.QanunTawil
  sources:
    - work: kashf
      at: 2/1310
      for:
        - name
        - author
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
    - work: kahhala
      at: 10/242
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dawahi-wa-al-nawahi
  name:
    ar: الدواهي والنواهي
    en: al-Dawahi wa-l-Nawahi
    translit: al-Dawāhī wa-al-nawāhī
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/761
      for:
        - name
        - author
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-fi-masail-al-khilaf-li-abi-bakr-ibn-al-arabi
  name:
    ar: الإنصاف في مسائل الخلاف لأبي بكر ابن العربي
    en: al-Insaf fi Masa'il al-Khilaf li-Abi Bakr ibn al-Arabi
    translit: al-Inṣāf fī masāʼil al-khilāf li-Abī Bakr ibn al-ʻArabī
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
    - work: kahhala
      at: 10/242
      for:
        - author
      says:
        name: الأصناف في مسائل الخلاف في الفقه
  review:
    status: model-labelled

- id: al-mutawassit-fi-marifat-sihhat-al-itiqad
  name:
    ar: المتوسط في معرفة صحة الاعتقاد
    en: al-Mutawassit fi Ma'rifat Sihhat al-I'tiqad
    translit: al-Mutawassiṭ fī maʻrifat ṣiḥḥat al-iʻtiqād
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - author
    - work: idah
      at: 1/336
      for:
        - author
  review:
    status: model-labelled

- id: hadith-al-ifk-abu-bakr-ibn-al-arabi
  name:
    ar: حديث الإفك لأبي بكر ابن العربي
    en: Hadith al-Ifk li-Abi Bakr Ibn al-Arabi
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
    - work: idah
      at: 1/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabyin-al-sahih-fi-tayin-al-dhabih
  name:
    ar: تبيين الصحيح في تعيين الذبيح
    en: Tabyin al-Sahih fi Ta'yin al-Dhabih
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - author
    - work: idah
      at: 1/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsil-al-tafdil-bayna-al-tahmid-wa-l-tahlil
  name:
    ar: تفصيل التفضيل بين التحميد والتهليل
    en: Tafsil al-Tafdil bayna al-Tahmid wa-l-Tahlil
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
    - work: idah
      at: 1/310
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqd-al-akbar-li-l-qalb-al-asghar
  name:
    ar: العقد الأكبر للقلب الأصغر
    en: al-Aqd al-Akbar li-l-Qalb al-Asghar
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
    - work: idah
      at: 2/104
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayan-al-ayan-abu-bakr-ibn-al-arabi
  name:
    ar: أعيان الأعيان لأبي بكر ابن العربي
    en: A'yan al-A'yan li-Abi Bakr Ibn al-Arabi
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
    - work: idah
      at: 1/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-al-fajr
  name:
    ar: أنوار الفجر
    en: Anwar al-Fajr
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
    - work: idah
      at: 1/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tartib-al-rihla
  name:
    ar: ترتيب الرحلة
    en: Tartib al-Rihla
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/90
      for:
        - name
        - author
    - work: idah
      at: 1/279
      for:
        - name
        - author
  review:
    status: model-labelled
