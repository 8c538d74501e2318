- id: al-mujalla-fi-sharh-al-qawaid-al-muthla
  name:
    ar: المجلى في شرح القواعد المثلى في صفات الله وأسمائه الحسنى
    en: al-Mujalla fi Sharh al-Qawa'id al-Muthla
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6942
      publisher: دار ابن حزم
      year: 1422/2002
  relations:
    commentary-on:
      - al-qawaid-al-muthla
  review:
    status: model-labelled

- id: tafsir-gharib-al-quran-li-al-kuwari
  name:
    ar: تفسير غريب القرآن
    en: Tafsir Gharib al-Qur'an
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37660
      publisher: دار ابن حزم
      year: 2008 CE
      volumes: 1
  review:
    status: model-labelled

- id: qidam-al-alam-wa-tasalsul-al-hawadith
  name:
    ar: قدم العالم وتسلسل الحوادث
    en: Qidam al-Alam wa-Tasalsul al-Hawadith
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9933
      editor: سفر الحوالي
      publisher: دار أسامة
      place: عمّان
      year: 2001 CE
  review:
    status: model-labelled
