- id: al-tafsir-al-qurani-li-al-quran
  name:
    ar: التفسير القرآني للقرآن
    en: al-Tafsir al-Qur'ani li-l-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23607
      publisher: دار الفكر العربي
      place: القاهرة
  review:
    status: model-labelled

- id: al-shubuhat-allati-uthirat-hawla-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: الشبهات التي أثيرت حول دعوة الشيخ محمد بن عبد الوهاب
    en: al-Shubuhat allati Uthirat hawla Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 7648
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1411/1991
  review:
    status: model-labelled
