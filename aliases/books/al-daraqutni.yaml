- id: sunan-al-daraqutni
  name:
    ar: سنن الدارقطني
    en: Sunan al-Daraqutni
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  editions:
    - shamela: 9771
  review:
    status: model-labelled

- id: ilal-al-daraqutni
  name:
    ar: العلل الواردة في الأحاديث النبوية
    en: al-Ilal al-Warida fi al-Ahadith al-Nabawiyya
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - العلل
    popular-name:
      - علل الدارقطني
  editions:
    - shamela: 9082
  review:
    status: model-labelled

- id: al-ilzamat-wa-al-tatabbu
  name:
    ar: الإلزامات والتتبع
    en: al-Ilzamat wa al-Tatabbu
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 21474
  relations:
    study-of:
      - sahih-al-bukhari
      - sahih-muslim
  review:
    status: model-labelled

- id: al-mutalif-wa-al-mukhtalif-al-daraqutni
  name:
    ar: المؤتلف والمختلف
    en: al-Mu'talif wa al-Mukhtalif
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 12581
  review:
    status: model-labelled

- id: al-duafa-al-daraqutni
  name:
    ar: الضعفاء والمتروكون
    en: al-Du'afa wa al-Matrukun
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 10802
  review:
    status: model-labelled
