- id: durus-yusuf-al-ghufays
  name:
    ar: دروس الشيخ يوسف الغفيص
    en: Durus Yusuf al-Ghufays
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37775
  review:
    status: model-labelled

- id: sharh-al-hamawiyya-yusuf-al-ghufays
  name:
    ar: شرح الحموية
    en: Sharh al-Hamawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37776
  relations:
    commentary-on:
      - al-fatwa-al-hamawiyya
  review:
    status: model-labelled

- id: sharh-al-aqida-al-tahawiyya-yusuf-al-ghufays
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37777
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: sharh-al-qawaid-al-sab-min-al-tadmuriyya
  name:
    ar: شرح القواعد السبع من التدمرية
    en: Sharh al-Qawa'id al-Sab min al-Tadmuriyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37782
  relations:
    commentary-on:
      - al-tadmuriyya
  review:
    status: model-labelled

- id: sharh-al-wasitiyya
  name:
    ar: شرح الواسطية
    en: Sharh al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37783
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: sharh-al-wasiyya-al-kubra-yusuf-al-ghufays
  name:
    ar: شرح الوصية الكبرى
    en: Sharh al-Wasiyya al-Kubra
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37779
  relations:
    commentary-on:
      - al-wasiyya-al-kubra
  review:
    status: model-labelled

- id: sharh-hadith-al-iftiraq
  name:
    ar: شرح حديث الافتراق
    en: Sharh Hadith al-Iftiraq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37784
  review:
    status: model-labelled

- id: sharh-risalat-raf-al-malam
  name:
    ar: شرح رسالة رفع الملام عن الأئمة الأعلام
    en: Sharh Risalat Raf al-Malam
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 37778
  relations:
    commentary-on:
      - raf-al-malam
  review:
    status: model-labelled

- id: sharh-kitab-al-iman
  name:
    ar: شرح كتاب الإيمان
    en: Sharh Kitab al-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37780
  review:
    status: model-labelled

- id: sharh-lumat-al-itiqad-yusuf-al-ghufays
  name:
    ar: شرح لمعة الاعتقاد
    en: Sharh Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37781
  relations:
    commentary-on:
      - lumat-al-itiqad
  review:
    status: model-labelled
