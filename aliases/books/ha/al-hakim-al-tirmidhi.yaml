- id: nawadir-al-usul
  name:
    ar: نوادر الأصول في أحاديث الرسول
    en: Nawadir al-Usul
    translit: Nawādir al-uṣūl fī aḥādīth al-Rasūl
  genres:
    - hadith-collections
    - sufism
  prominence: 3
  aliases:
    short-title:
      - نوادر الأصول
    full-title:
      - نوادر الأصول في معرفة أحاديث الرسول
  editions:
    - shamela: 720
      editor: عبد الرحمن عميرة
      publisher: دار الجيل
  ids:
    openiti: 0320HakimTirmidhi.NawadirUsul
  review:
    status: model-labelled

- id: khatm-al-awliya
  name:
    ar: ختم الأولياء
    en: Khatm al-Awliya
  genres:
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - سيرة الأولياء
      - ختم الولاية
    english-gloss:
      - The Seal of the Saints
  review:
    status: model-labelled

- id: adab-al-nafs
  name:
    ar: أدب النفس
    en: Adab al-Nafs
  genres:
    - sufism
    - piety
  prominence: 2
  editions:
    - shamela: 37054
      editor: أحمد عبد الرحيم السايح
      publisher: الدار المصرية اللبنانية
  ids:
    openiti: 0320HakimTirmidhi.AdabNafs
  review:
    status: model-labelled

- id: al-ada-wa-al-nafs
  name:
    ar: الأعضاء والنفس
    en: al-A'da wa-l-Nafs
  genres:
    - sufism
    - piety
  prominence: 1
  editions:
    - shamela: 6794
  review:
    status: model-labelled

- id: al-amthal-min-al-kitab-wa-al-sunna
  name:
    ar: الأمثال من الكتاب والسنة
    en: al-Amthal min al-Kitab wa-l-Sunna
  genres:
    - piety
    - literature
  prominence: 2
  editions:
    - shamela: 6893
      editor: السيد الجميلي
      publisher: دار ابن زيدون
  ids:
    openiti: 0320HakimTirmidhi.Amthal
  review:
    status: model-labelled

- id: al-aql-wa-al-hawa
  name:
    ar: العقل والهوى
    en: al-Aql wa-l-Hawa
  genres:
    - sufism
    - piety
  prominence: 1
  editions:
    - shamela: 652
  ids:
    openiti: 0320HakimTirmidhi.CaqlWaHawa
  review:
    status: model-labelled

- id: al-manhiyyat-al-hakim-al-tirmidhi
  name:
    ar: المنهيات
    en: al-Manhiyyat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 25950
      editor: محمد عثمان الخشت
      publisher: مكتبة القرآن
  ids:
    openiti: 0320HakimTirmidhi.Manhiyyat
  review:
    status: model-labelled

- id: riyadat-al-nafs
  name:
    ar: رياضة النفس
    en: Riyadat al-Nafs
  genres:
    - sufism
    - piety
  prominence: 2
  editions:
    - shamela: 37033
      publisher: دار الكتب العلمية
  ids:
    openiti: 0320HakimTirmidhi.RiyadatNafs
  review:
    status: model-labelled
