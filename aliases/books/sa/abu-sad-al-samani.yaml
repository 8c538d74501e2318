- id: al-ansab-al-samani
  name:
    ar: الأنساب
    en: al-Ansab
    translit: al-Ansāb
  genres:
    - genealogy
    - biography
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Genealogies
      - The Book of Lineages
  editions:
    - shamela: 12317
      publisher: الهندية
      canonical: true
      reason: The Hyderabad edition begun by al-Mu'allimi, the one usually cited in scholarship.
    - shamela: 1656
      publisher: أمين دمج
    - shamela: 1660
      publisher: الجنان والفكر
  ids:
    openiti: 0562Samcani.Ansab
  review:
    status: model-labelled

- id: adab-al-imla-wa-al-istimla
  name:
    ar: أدب الإملاء والاستملاء
    en: Adab al-Imla wa al-Istimla
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6018
  ids:
    openiti: 0562Samcani.AdabImla
  review:
    status: model-labelled

- id: al-tahbir-fi-al-mujam-al-kabir
  name:
    ar: التحبير في المعجم الكبير
    en: al-Tahbir fi al-Mu'jam al-Kabir
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1694
      editor: منيرة ناجي سالم
  ids:
    openiti: 0562Samcani.Tahbir
  review:
    status: model-labelled

- id: al-muntakhab-min-mujam-shuyukh-al-samani
  name:
    ar: المنتخب من معجم شيوخ السمعاني
    en: al-Muntakhab min Mu'jam Shuyukh al-Sam'ani
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 21556
      publisher: دار عالم الكتب
  ids:
    openiti: 0562Samcani.Muntakhab
  review:
    status: model-labelled

- id: fadail-al-sham-abu-sad-al-samani
  name:
    ar: فضائل الشام
    en: Fada'il al-Sham
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12743
      editor: عمرو علي عمر
      publisher: دار الثقافة العربية
  ids:
    openiti: 0562Samcani.FadailSham
  review:
    status: model-labelled
