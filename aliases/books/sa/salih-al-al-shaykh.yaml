- id: al-tamhid-li-sharh-kitab-al-tawhid
  name:
    ar: التمهيد لشرح كتاب التوحيد
    en: al-Tamhid li-Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 4426
      publisher: دار التوحيد
      year: 1424/2003
      volumes: 1
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: ithaf-al-sail
  name:
    ar: إتحاف السائل بما في الطحاوية من مسائل
    en: Ithaf al-Sa'il bi-ma fi al-Tahawiyya min Masa'il
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - شرح العقيدة الطحاوية لصالح آل الشيخ
  editions:
    - shamela: 934
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: al-usul-al-shariyya-inda-hulul-al-shubuhat
  name:
    ar: الأصول الشرعية عند حلول الشبهات
    en: al-Usul al-Shar'iyya inda Hulul al-Shubuhat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30898
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-takmil-li-ma-fata-takhrijuhu-min-irwa-al-ghalil
  name:
    ar: التكميل لما فات تخريجه من إرواء الغليل
    en: al-Takmil li-ma Fata Takhrijuhu min Irwa al-Ghalil
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 9105
      publisher: دار العاصمة
      place: الرياض
      year: 1417/1996
  relations:
    continuation-of:
      - irwa-al-ghalil
  review:
    status: model-labelled

- id: al-wasaya-al-jaliyya
  name:
    ar: الوصايا الجلية للاستفادة من الدروس العلمية
    en: al-Wasaya al-Jaliyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30924
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
      volumes: 1
  review:
    status: model-labelled

- id: simat-al-muminin-fi-al-fitan
  name:
    ar: سمات المؤمنين في الفتن وتقلب الأحوال
    en: Simat al-Mu'minin fi al-Fitan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30899
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: sharh-muqaddimat-al-tafsir-salih-al-al-shaykh
  name:
    ar: شرح مقدمة التفسير
    en: Sharh Muqaddimat al-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 3052
  relations:
    commentary-on:
      - muqaddima-fi-usul-al-tafsir
  review:
    status: model-labelled

- id: hadhihi-mafahimuna
  name:
    ar: هذه مفاهيمنا
    en: Hadhihi Mafahimuna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12120
      publisher: إدارة المساجد والمشاريع الخيرية
      place: الرياض
      year: 1422/2001
  review:
    status: model-labelled
