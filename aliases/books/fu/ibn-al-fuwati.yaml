- id: al-hawadith-al-jamia
  name:
    ar: الحوادث الجامعة والتجارب النافعة
    en: al-Hawadith al-Jami'a
  attribution: disputed
  attribution_note: The printed chronicle is anonymous, and its later editors reject the ascription to Ibn al-Fuwati.
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - الحوادث الجامعة والتجارب النافعة في المائة السابعة
  editions:
    - shamela: 400
  sources:
    - work: kashf
      at: 1/693
      for:
        - name
        - author
    - work: hadiyya
      at: 1/566
      for:
        - name
        - author
    - work: kahhala
      at: 5/215
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-adab-fi-mujam-al-alqab
  name:
    ar: مجمع الآداب في معجم الألقاب
    en: Majma al-Adab fi Mu'jam al-Alqab
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 14075
      editor: محمد الكاظم
      publisher: مؤسسة الطباعة والنشر
      year: 1416
      volumes: 6
  ids:
    openiti: 0723IbnFuwati.MajmacAdab
  sources:
    - work: kashf
      at: 2/1597
      for:
        - author
    - work: kahhala
      at: 5/215
      for:
        - author
  review:
    status: model-labelled

- id: al-durar-al-nasia
  name:
    ar: الدرر الناصعة في شعراء المائة السابعة
    en: al-Durar al-Nasi'a fi Shu'ara al-Mi'a al-Sabi'a
    translit: al-Durar al-nāṣiʻah fī shuʻarāʼ al-miʼah al-sābiʻah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/750
      for:
        - name
        - author
    - work: hadiyya
      at: 1/566
      for:
        - name
        - author
    - work: kahhala
      at: 5/215
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-asdaf-fi-ghurar-al-awsaf
  name:
    ar: درر الأصداف في غرر الأوصاف
    en: Durar al-Asdaf fi Ghurar al-Awsaf
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/215
      for:
        - name
        - author
    - work: hadiyya
      at: 1/566
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talqih-al-afham-fi-al-mukhtalif-wa-l-mutalif
  name:
    ar: تلقيح الأفهام في المختلف والمؤتلف
    en: Talqih al-Afham fi al-Mukhtalif wa-l-Mu'talif
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/215
      for:
        - name
        - author
    - work: hadiyya
      at: 1/566
      for:
        - name
        - author
  review:
    status: model-labelled
