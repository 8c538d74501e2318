- id: al-mughni-fi-tasrif-al-afal
  name:
    ar: المغني في تصريف الأفعال
    en: al-Mughni fi Tasrif al-Af'al
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 8653
  review:
    status: model-labelled

- id: dirasat-li-uslub-al-quran-al-karim
  name:
    ar: دراسات لأسلوب القرآن الكريم
    en: Dirasat li-Uslub al-Quran al-Karim
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 17037
  review:
    status: model-labelled
