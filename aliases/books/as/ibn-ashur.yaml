- id: al-tahrir-wa-al-tanwir
  name:
    ar: التحرير والتنوير
    en: al-Tahrir wa-l-Tanwir
    translit: al-Taḥrīr wa-al-tanwīr
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - تحرير المعنى السديد وتنوير العقل الجديد من تفسير الكتاب المجيد
    popular-name:
      - تفسير ابن عاشور
      - تفسير التحرير والتنوير
    english-gloss:
      - Verification and Enlightenment
      - Liberation and Enlightenment
  editions:
    - shamela: 9776
      publisher: الدار التونسية للنشر
      place: تونس
      year: 1404/1984
      volumes: 30
  ids:
    openiti: 1393MuhammadTahirIbnCashurTunisi.TahrirWaTanwir
  review:
    status: model-labelled

- id: maqasid-al-sharia-ibn-ashur
  name:
    ar: مقاصد الشريعة الإسلامية
    en: Maqasid al-Shari'a al-Islamiyya
    translit: Maqāṣid al-sharīʻah al-Islāmīyah
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - مقاصد الشريعة
    english-title:
      - Treatise on Maqasid al-Shari'ah
    english-gloss:
      - The Objectives of Islamic Law
  translations:
    - language: tr
      title: İslâm Hukuk Felsefesi
  editions:
    - shamela: 17094
  review:
    status: model-labelled

- id: usul-al-insha-wa-al-khataba
  name:
    ar: أصول الإنشاء والخطابة
    en: Usul al-Insha wa-l-Khataba
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 17321
  review:
    status: model-labelled

- id: al-nazar-al-fasih
  name:
    ar: النظر الفسيح عند مضائق الأنظار في الجامع الصحيح
    en: al-Nazar al-Fasih
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 133359
      publisher: دار سحنون
      year: 1428/2007
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: tahqiqat-wa-anzar
  name:
    ar: تحقيقات وأنظار في القرآن والسنة
    en: Tahqiqat wa-Anzar
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 133368
      publisher: دار سحنون
      place: تونس
      year: 1429/2008
  ids:
    openiti: 1393MuhammadTahirIbnCashurTunisi.Tahqiqat
  review:
    status: model-labelled

- id: jamharat-maqalat-wa-rasail-al-shaykh-al-imam-muhammad-al-tahir-ibn-ashur
  name:
    ar: جمهرة مقالات ورسائل الشيخ الإمام محمد الطاهر ابن عاشور
    en: Jamharat Maqalat wa-Rasa'il al-Shaykh al-Imam Muhammad al-Tahir Ibn Ashur
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 147597
  ids:
    openiti: 1393MuhammadTahirIbnCashurTunisi.JamharatMaqalat
  review:
    status: model-labelled

- id: hashiyat-al-tawdih-wa-al-tashih
  name:
    ar: حاشية التوضيح والتصحيح لمشكلات كتاب التنقيح
    en: Hashiyat al-Tawdih wa-l-Tashih
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 150938
      publisher: مطبعة النهضة
      place: تونس
      year: 1341
      volumes: 2
  relations:
    gloss-on:
      - sharh-tanqih-al-fusul
  review:
    status: model-labelled

- id: kashf-al-mughatta
  name:
    ar: كشف المغطى من المعاني والألفاظ الواقعة في الموطأ
    en: Kashf al-Mughatta
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 150963
      editor: طه بن علي بوسريح التونسي
      publisher: دار سحنون
      year: 1428
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled
