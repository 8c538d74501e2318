- id: al-khulasa-fi-tadabbur-al-quran-al-karim
  name:
    ar: الخلاصة في تدبر القرآن الكريم
    en: al-Khulasa fi Tadabbur al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 133374
      publisher: دار الحضارة
      year: 1437/2016
  review:
    status: model-labelled

- id: al-qawaid-wa-al-usul-wa-tatbiqat-al-tadabbur
  name:
    ar: القواعد والأصول وتطبيقات التدبر
    en: al-Qawa'id wa-l-Usul wa-Tatbiqat al-Tadabbur
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 133376
      publisher: دار الحضارة
      year: 1437/2016
  review:
    status: model-labelled

- id: mukhtasar-akhlaq-hamalat-al-quran
  name:
    ar: مختصر أخلاق حملة القرآن
    en: Mukhtasar Akhlaq Hamalat al-Qur'an
  role: abridger
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 133380
      publisher: دار ابن الجوزي
      year: 1438
  relations:
    abridgement-of:
      - akhlaq-hamalat-al-quran
  review:
    status: model-labelled

- id: mukhtasar-fi-qawaid-al-tafsir
  name:
    ar: مختصر في قواعد التفسير
    en: Mukhtasar fi Qawa'id al-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 10015
      publisher: دار ابن القيم
      year: 1426/2005
  review:
    status: model-labelled
