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
      place: بيروت
      volumes: 4
  ids:
    openiti: 0320HakimTirmidhi.NawadirUsul
  sources:
    - work: kashf
      at: 2/1979
      for:
        - author
    - work: kahhala
      at: 10/315
      for:
        - author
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
  sources:
    - work: kashf
      at: 2/1415
      for:
        - name
        - author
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
      year: 1413/1993
  ids:
    openiti: 0320HakimTirmidhi.AdabNafs
  sources:
    - work: openiti
      at: 0320HakimTirmidhi.AdabNafs
      for:
        - author
    - work: shamela
      at: "37054"
      for:
        - name
        - author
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
  sources:
    - work: shamela
      at: "6794"
      for:
        - name
        - author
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
      volumes: 1
  ids:
    openiti: 0320HakimTirmidhi.Amthal
  sources:
    - work: shamela
      at: "6893"
      for:
        - name
        - author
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
  sources:
    - work: shamela
      at: "652"
      for:
        - name
        - author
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
      place: القاهرة
      year: 1406/1986
  ids:
    openiti: 0320HakimTirmidhi.Manhiyyat
  sources:
    - work: shamela
      at: "25950"
      for:
        - name
        - author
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
      editor: إبراهيم شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 0320HakimTirmidhi.RiyadatNafs
  sources:
    - work: kahhala
      at: 10/315
      for:
        - name
        - author
  review:
    status: model-labelled
