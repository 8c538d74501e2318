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
      publisher: دار الكتب العلمية
  ids:
    openiti: 0543IbnCarabiIshbili.AhkamQuran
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
      canonical: true
      reason: The complete work; the other rows hold the section on the Companions.
    - shamela: 30897
      publisher: الأوقاف السعودية
    - shamela: 8314
      publisher: دار الجيل
  ids:
    openiti: 0543IbnCarabiIshbili.CawasimMinQawasim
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
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0543IbnCarabiIshbili.QabasFiSharhMuwatta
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
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0543IbnCarabiIshbili.MasalikFiSharhMuwatta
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
  ids:
    openiti: 0543IbnCarabiIshbili.Mahsul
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
  ids:
    openiti: 0543IbnCarabiIshbili.QanunTawil
  review:
    status: model-labelled
