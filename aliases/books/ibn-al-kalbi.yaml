- id: al-asnam
  name:
    ar: كتاب الأصنام
    en: Kitab al-Asnam
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - The Book of Idols
  editions:
    - shamela: 6513
  review:
    status: model-labelled

- id: jamharat-al-nasab
  name:
    ar: جمهرة النسب
    en: Jamharat al-Nasab
  genres:
    - genealogy
  prominence: 3
  editions:
    - shamela: 919
      editor: ناجي حسن
      canonical: true
      reason: The largest of the rows whose size is known.
    - shamela: 504
      editor: عبد الستار فراج
    - shamela: 1486
      editor: علي عمر
  review:
    status: model-labelled

- id: nasab-maadd-wa-al-yaman
  name:
    ar: نسب معد واليمن الكبير
    en: Nasab Ma'add wa al-Yaman al-Kabir
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 28172
  review:
    status: model-labelled
