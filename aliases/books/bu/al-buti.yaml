- id: fiqh-al-sira-al-buti
  name:
    ar: فقه السيرة النبوية
    en: Fiqh al-Sira al-Nabawiyya
    translit: Fiqh al-sīrah al-Nabawīyah
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - فقه السيرة
    full-title:
      - فقه السيرة النبوية مع موجز لتاريخ الخلافة الراشدة
    english-title:
      - The Jurisprudence of the Prophetic Biography
  translations:
    - language: tr
      title: Fıkhu's-Siyre
    - language: id
      title: "Sirah Nabawiyah: Analisis Ilmiah Manhajiah"
  editions:
    - shamela: 23657
      publisher: دار الفكر
      place: دمشق
      year: 1426
  review:
    status: model-labelled

- id: kubra-al-yaqiniyyat
  name:
    ar: كبرى اليقينيات الكونية
    en: Kubra al-Yaqiniyyat al-Kawniyya
    translit: Kubrá al-yaqīnīyāt al-kawnīyah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - كبرى اليقينيات
    english-title:
      - The Greatest Universal Sureties
  review:
    status: model-labelled

- id: mukhtarat-min-ajmal-al-shir-fi-madh-al-rasul
  name:
    ar: مختارات من أجمل الشعر في مدح الرسول
    en: Mukhtarat min Ajmal al-Shi'r fi Madh al-Rasul
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 23670
      publisher: دار المعرفة
      place: دمشق
      year: 1408
  review:
    status: model-labelled

- id: min-rawai-al-quran
  name:
    ar: من روائع القرآن
    en: Min Rawa'i al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 38086
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1420/1999
  review:
    status: model-labelled

- id: hakadha-fa-al-nadu-ila-al-islam
  name:
    ar: هكذا فلندع إلى الإسلام
    en: Hakadha fa-l-Nad'u ila al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1751
  review:
    status: model-labelled
