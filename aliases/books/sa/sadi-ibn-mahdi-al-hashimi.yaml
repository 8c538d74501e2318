- id: abu-zura-al-razi-wa-juhuduhu-fi-al-sunna-al-nabawiyya
  name:
    ar: أبو زرعة الرازي وجهوده في السنة النبوية
    en: Abu Zur'a al-Razi wa-Juhuduhu fi al-Sunna al-Nabawiyya
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 11402
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402/1982
      volumes: 3
  review:
    status: model-labelled

- id: ibn-saba-haqiqa-la-khayal
  name:
    ar: ابن سبأ حقيقة لا خيال
    en: Ibn Saba Haqiqa la Khayal
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12163
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400
  review:
    status: model-labelled

- id: ikhtilaf-aqwal-al-nuqqad
  name:
    ar: اختلاف أقوال النقاد في الرواة المختلف فيهم مع دراسة هذه الظاهرة عند ابن معين
    en: Ikhtilaf Aqwal al-Nuqqad
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7491
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
  review:
    status: model-labelled

- id: al-ruwat-alladhina-kunnu-bi-abi-zura
  name:
    ar: الرواة الذين كنوا بأبي زرعة
    en: al-Ruwat alladhina Kunnu bi-Abi Zur'a
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 10392
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
  review:
    status: model-labelled

- id: dirasa-hawla-qawl-abi-zura-fi-sunan-ibn-maja
  name:
    ar: دراسة حول قول أبي زرعة في سنن ابن ماجه
    en: Dirasa hawla Qawl Abi Zur'a fi Sunan Ibn Maja
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23072
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
