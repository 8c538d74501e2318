- id: istidrakat-al-salaf-fi-al-tafsir
  name:
    ar: استدراكات السلف في التفسير في القرون الثلاثة الأولى
    en: Istidrakat al-Salaf fi al-Tafsir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1490
      publisher: دار الدليقان
      place: الرياض
      year: 1441/2020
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
      publisher: مركز تفسير للدراسات القرآنية
      place: الرياض
      year: 1436/2015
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
      publisher: دار الدليقان
      place: الرياض
      year: 1441/2020
  review:
    status: model-labelled
