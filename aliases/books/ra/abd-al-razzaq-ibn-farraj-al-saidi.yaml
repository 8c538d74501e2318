- id: abu-turab-al-lughawi-wa-kitabuhu-al-itiqab
  name:
    ar: أبو تراب اللغوي وكتابه الاعتقاب
    en: Abu Turab al-Lughawi wa-Kitabuhu al-I'tiqab
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 22640
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: usul-ilm-al-arabiyya-fi-al-madina
  name:
    ar: أصول علم العربية في المدينة
    en: Usul Ilm al-Arabiyya fi al-Madina
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 11191
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1417-1418
  review:
    status: model-labelled

- id: tadakhul-al-usul-al-lughawiyya
  name:
    ar: تداخل الأصول اللغوية وأثره في بناء المعجم
    en: Tadakhul al-Usul al-Lughawiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 11986
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
      volumes: 2
  review:
    status: model-labelled

- id: mawt-al-alfaz-fi-al-arabiyya
  name:
    ar: موت الألفاظ في العربية
    en: Mawt al-Alfaz fi al-Arabiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 1539
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
