- id: ahkam-al-quran-ibn-al-arabi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 4
  editions:
    - shamela: 1464
  review:
    status: model-labelled

- id: al-awasim-min-al-qawasim
  name:
    ar: العواصم من القواصم
    en: al-Awasim min al-Qawasim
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
  review:
    status: model-labelled

- id: aridat-al-ahwadhi
  name:
    ar: عارضة الأحوذي
    en: Aridat al-Ahwadhi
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
  review:
    status: model-labelled
