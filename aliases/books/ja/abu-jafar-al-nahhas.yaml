- id: irab-al-quran-al-nahhas
  name:
    ar: إعراب القرآن
    en: I'rab al-Quran
    translit: Iʻrāb al-Qurʼān
  genres:
    - quranic-sciences
    - grammar
  prominence: 3
  editions:
    - shamela: 23587
  ids:
    openiti: 0338AbuJacfarNahhas.IcrabQuran
  review:
    status: model-labelled

- id: maani-al-quran-al-nahhas
  name:
    ar: معاني القرآن
    en: Ma'ani al-Quran
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 940
      editor: محمد علي الصابوني
      publisher: جامعة أم القرى
  ids:
    openiti: 0338AbuJacfarNahhas.MacaniQuran
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-al-nahhas
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa al-Mansukh
    translit: al-Nāsikh wa-al-mansūkh
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 13073
  ids:
    openiti: 0338AbuJacfarNahhas.NasikhWaMansukh
  review:
    status: model-labelled

- id: al-qat-wa-al-itinaf
  name:
    ar: القطع والائتناف
    en: al-Qat wa-l-I'tinaf
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 20966
  ids:
    openiti: 0338AbuJacfarNahhas.QatcWaItinaf
  review:
    status: model-labelled

- id: umdat-al-kuttab
  name:
    ar: عمدة الكتاب
    en: Umdat al-Kuttab
  genres:
    - literature
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - صناعة الكتاب
  editions:
    - shamela: 26803
      editor: بسام عبد الوهاب الجابي
      publisher: دار ابن حزم
  ids:
    openiti: 0338AbuJacfarNahhas.CumdatKuttab
  review:
    status: model-labelled
