- id: hilyat-talib-al-ilm
  name:
    ar: حلية طالب العلم
    en: Hilyat Talib al-Ilm
    translit: Ḥilyat ṭālib al-ʻilm
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Etiquette of Seeking Knowledge
  editions:
    - shamela: 9884
      publisher: دار العاصمة
      place: الرياض
      year: 1416
  review:
    status: model-labelled

- id: mujam-al-manahi-al-lafziyya
  name:
    ar: معجم المناهي اللفظية
    en: Mu'jam al-Manahi al-Lafziyya
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 26385
      publisher: دار العاصمة
      place: الرياض
      year: 1417/1996
  review:
    status: model-labelled

- id: al-madkhal-al-mufassal
  name:
    ar: المدخل المفصل إلى فقه الإمام أحمد
    en: al-Madkhal al-Mufassal
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - المدخل المفصل
  editions:
    - shamela: 23611
      publisher: دار العاصمة
      year: 1417
      volumes: 2
  review:
    status: model-labelled

- id: al-ibtal-li-nazariyyat-al-khalt
  name:
    ar: الإبطال لنظرية الخلط بين دين الإسلام وغيره من الأديان
    en: al-Ibtal li-Nazariyyat al-Khalt
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10487
      publisher: دار العاصمة
      year: 1417
      volumes: 1
  review:
    status: model-labelled

- id: al-hudud-wa-al-tazirat-inda-ibn-al-qayyim
  name:
    ar: الحدود والتعزيرات عند ابن القيم
    en: al-Hudud wa-l-Ta'zirat inda Ibn al-Qayyim
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10500
      publisher: دار العاصمة
      year: 1415
  review:
    status: model-labelled

- id: al-subha-tarikhuha-wa-hukmuha
  name:
    ar: السبحة تاريخها وحكمها
    en: al-Subha Tarikhuha wa-Hukmuha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96768
      publisher: دار العاصمة
      year: 1419/1998
  review:
    status: model-labelled

- id: al-madakhil-ila-athar-shaykh-al-islam-ibn-taymiyya
  name:
    ar: المداخل إلى آثار شيخ الإسلام ابن تيمية
    en: al-Madakhil ila Athar Shaykh al-Islam Ibn Taymiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 285
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  review:
    status: model-labelled

- id: bitaqat-al-itiman
  name:
    ar: بطاقة الائتمان
    en: Bitaqat al-I'timan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 4089
  review:
    status: model-labelled

- id: hirasat-al-fadila
  name:
    ar: حراسة الفضيلة
    en: Hirasat al-Fadila
  genres:
    - piety
  prominence: 2
  aliases:
    english-gloss:
      - Guarding Virtue
  editions:
    - shamela: 9903
      publisher: دار العاصمة
      place: الرياض
      year: 1426/2005
  review:
    status: model-labelled

- id: hukm-al-tamthil
  name:
    ar: حكم التمثيل
    en: Hukm al-Tamthil
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9844
      publisher: دار الراية
      place: الرياض
      year: 1411
  review:
    status: model-labelled

- id: tabaqat-al-nassabin
  name:
    ar: طبقات النسابين
    en: Tabaqat al-Nassabin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1592
      publisher: دار الرشد
      place: الرياض
      year: 1407/1987
  ids:
    openiti: 1429BakrIbnCabdAllah.TabaqatNassabin
  review:
    status: model-labelled

- id: fait-tashil-al-sabila
  name:
    ar: فائت تسهيل السابلة
    en: Fa'it Tashil al-Sabila
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 132530
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1422/2001
  relations:
    continuation-of:
      - tashil-al-sabila
  review:
    status: model-labelled

- id: fiqh-al-nawazil
  name:
    ar: فقه النوازل
    en: Fiqh al-Nawazil
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 10776
      publisher: مؤسسة الرسالة
      year: 1416/1996
      volumes: 2
  review:
    status: model-labelled

- id: la-jadid-fi-ahkam-al-salat
  name:
    ar: لا جديد في أحكام الصلاة
    en: La Jadid fi Ahkam al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 29883
      publisher: دار العاصمة
      year: 1418/1998
  review:
    status: model-labelled
