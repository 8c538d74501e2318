- id: istidrakat-al-salaf-fi-al-tafsir
  name:
    ar: استدراكات السلف في التفسير في القرون الثلاثة الأولى
    en: Istidrakat al-Salaf fi al-Tafsir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1490
  review:
    status: model-labelled

- id: al-istidlal-fi-al-tafsir
  name:
    ar: الاستدلال في التفسير دراسة في منهج الطبري
    en: al-Istidlal fi al-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1465
  review:
    status: model-labelled

- id: jami-marwiyyat-istidrakat-al-salaf-fi-al-tafsir
  name:
    ar: جامع مرويات استدراكات السلف في التفسير
    en: Jami Marwiyyat Istidrakat al-Salaf fi al-Tafsir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1491
  review:
    status: model-labelled
