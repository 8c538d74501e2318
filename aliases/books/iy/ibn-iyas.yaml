- id: badai-al-zuhur
  name:
    ar: بدائع الزهور في وقائع الدهور
    en: Bada'i al-Zuhur
    translit: Badāʼiʻ al-zuhūr fī waqāʼiʻ al-duhūr
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - بدائع الزهور
    popular-name:
      - تاريخ ابن إياس
    english-title:
      - An Account of the Ottoman Conquest of Egypt
    english-gloss:
      - The Choicest Blooms concerning the Incidence of Dooms
      - Marvellous Flowers in the Events of the Ages
  translations:
    - language: fr
      title: Journal d'un bourgeois du Caire
  editions:
    - shamela: 30059
      editor: محمد مصطفى
  ids:
    openiti: 0930IbnIyas.BadaicZuhur
  review:
    status: model-labelled

- id: al-mukhtar-min-badai-al-zuhur
  name:
    ar: المختار من بدائع الزهور في وقائع الدهور
    en: al-Mukhtar min Bada'i al-Zuhur
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30060
      publisher: مدبولي
  relations:
    selection-from:
      - badai-al-zuhur
  review:
    status: model-labelled

- id: jawahir-al-suluk
  name:
    ar: جواهر السلوك في أمر الخلفاء والملوك
    en: Jawahir al-Suluk
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30068
  review:
    status: model-labelled

- id: safahat-lam-tunshar-min-badai-al-zuhur
  name:
    ar: صفحات لم تنشر من بدائع الزهور في وقائع الدهور
    en: Safahat lam Tunshar min Bada'i al-Zuhur
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30070
  relations:
    part-of:
      - badai-al-zuhur
  review:
    status: model-labelled

- id: uqud-al-juman-fi-waqai-al-azman
  name:
    ar: عقود الجمان في وقائع الأزمان
    en: Uqud al-Juman fi Waqa'i al-Azman
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30069
  review:
    status: model-labelled

- id: nuzhat-al-umam
  name:
    ar: نزهة الأمم في العجائب والحكم
    en: Nuzhat al-Umam
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30074
  review:
    status: model-labelled
