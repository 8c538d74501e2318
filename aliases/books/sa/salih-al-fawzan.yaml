- id: al-mulakhkhas-al-fiqhi
  name:
    ar: الملخص الفقهي
    en: al-Mulakhkhas al-Fiqhi
    translit: al-Mulakhkhaṣ al-fiqhī
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    english-title:
      - A Summary of Islamic Jurisprudence
  editions:
    - shamela: 11811
      publisher: دار العاصمة
      place: الرياض
      year: 1423
      volumes: 2
  review:
    status: model-labelled

- id: ianat-al-mustafid
  name:
    ar: إعانة المستفيد بشرح كتاب التوحيد
    en: I'anat al-Mustafid
    translit: Iʻānat al-mustafīd bi-sharḥ Kitāb al-Tawḥīd
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - إعانة المستفيد
  editions:
    - shamela: 8565
      publisher: مؤسسة الرسالة
      year: 1423/2002
      volumes: 2
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: al-irshad-ila-sahih-al-itiqad
  name:
    ar: الإرشاد إلى صحيح الاعتقاد
    en: al-Irshad ila Sahih al-I'tiqad
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - Guide to Sound Creed
  editions:
    - shamela: 7529
      publisher: دار ابن الجوزي
      year: 1420/1999
  review:
    status: model-labelled

- id: al-taliqat-al-mukhtasara-ala-matn-al-aqida-al-tahawiyya
  name:
    ar: التعليقات المختصرة على متن العقيدة الطحاوية
    en: al-Ta'liqat al-Mukhtasara ala Matn al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 21523
      publisher: دار العاصمة
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: al-tawhid-li-al-fawzan
  name:
    ar: التوحيد
    en: al-Tawhid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 30846
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
      volumes: 1
  review:
    status: model-labelled

- id: al-mulakhkhas-fi-sharh-kitab-al-tawhid
  name:
    ar: الملخص في شرح كتاب التوحيد
    en: al-Mulakhkhas fi Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9950
      publisher: دار العاصمة
      place: الرياض
      year: 1422/2001
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: al-wala-wa-al-bara-fi-al-islam-salih-al-fawzan
  name:
    ar: الولاء والبراء في الإسلام
    en: al-Wala wa-l-Bara fi al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30005
  review:
    status: model-labelled

- id: bayan-haqiqat-al-tawhid
  name:
    ar: بيان حقيقة التوحيد الذي جاءت به الرسل ودحض الشبهات التي أثيرت حوله
    en: Bayan Haqiqat al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9895
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: tanbihat-ala-ahkam-takhtass-bi-al-muminat
  name:
    ar: تنبيهات على أحكام تختص بالمؤمنات
    en: Tanbihat ala Ahkam Takhtass bi-l-Mu'minat
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 31254
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
  review:
    status: model-labelled

- id: sharh-al-qawaid-al-arba
  name:
    ar: شرح القواعد الأربع
    en: Sharh al-Qawa'id al-Arba
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11252
      editor: خالد الردادي
      publisher: مؤسسة الرسالة
      year: 1424/2003
  relations:
    commentary-on:
      - al-qawaid-al-arba
  review:
    status: model-labelled

- id: sharh-thalathat-al-usul-li-salih-al-fawzan
  name:
    ar: شرح ثلاثة الأصول
    en: Sharh Thalathat al-Usul
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 8600
      publisher: مؤسسة الرسالة
      year: 1427/2006
  relations:
    commentary-on:
      - thalathat-al-usul
  review:
    status: model-labelled

- id: sharh-aqidat-al-imam-al-mujaddid
  name:
    ar: شرح عقيدة الإمام المجدد محمد بن عبد الوهاب
    en: Sharh Aqidat al-Imam al-Mujaddid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8605
  review:
    status: model-labelled

- id: sharh-masail-al-jahiliyya
  name:
    ar: شرح مسائل الجاهلية
    en: Sharh Masa'il al-Jahiliyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11265
      publisher: دار العاصمة
      place: الرياض
  relations:
    commentary-on:
      - masail-al-jahiliyya
  review:
    status: model-labelled

- id: aqidat-al-tawhid-wa-bayan-ma-yudadduha
  name:
    ar: عقيدة التوحيد وبيان ما يضادها من الشرك الأكبر والأصغر والتعطيل والبدع وغير ذلك
    en: Aqidat al-Tawhid wa-Bayan ma Yudadduha
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - عقيدة التوحيد
  editions:
    - shamela: 8610
  review:
    status: model-labelled

- id: majmu-fatawa-fadilat-al-shaykh-salih-ibn-fawzan
  name:
    ar: مجموع فتاوى فضيلة الشيخ صالح بن فوزان
    en: Majmu Fatawa Fadilat al-Shaykh Salih ibn Fawzan
  genres:
    - fatwas
  prominence: 2
  editions:
    - shamela: 8612
  review:
    status: model-labelled

- id: mana-la-ilaha-illa-allah-wa-muqtadaha
  name:
    ar: معنى لا إله إلا الله ومقتضاها وآثارها في الفرد والمجتمع
    en: Ma'na La Ilaha illa Allah wa-Muqtadaha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 5056
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  review:
    status: model-labelled

- id: min-alam-al-mujaddidin
  name:
    ar: من أعلام المجددين
    en: Min A'lam al-Mujaddidin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 12066
      publisher: دار المؤيد
      year: 1421/2001
  review:
    status: model-labelled

- id: min-mashahir-al-mujaddidin-fi-al-islam
  name:
    ar: من مشاهير المجددين في الإسلام
    en: Min Mashahir al-Mujaddidin fi al-Islam
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 31084
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: muhimmat-hawla-al-jihad
  name:
    ar: مهمات حول الجهاد
    en: Muhimmat hawla al-Jihad
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31295
  review:
    status: model-labelled
