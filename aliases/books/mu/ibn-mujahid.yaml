- id: al-saba-fi-al-qiraat
  name:
    ar: السبعة في القراءات
    en: al-Sab'a fi al-Qira'at
    translit: al-Sabʻah fī al-qirāʼāt
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - كتاب السبعة
  editions:
    - shamela: 5530
      editor: شوقي ضيف
      publisher: دار المعارف
      year: 1400
  ids:
    openiti: 0324IbnMujahid.SabcaFiQiraat
  sources:
    - work: kashf
      at: 2/1448
      for:
        - author
  review:
    status: model-labelled

- id: al-shawadhdh-fi-al-qiraat-li-ibn-mujahid
  name:
    ar: الشواذ في القراءات لابن مجاهد
    en: al-Shawadhdh fi al-Qira'at li-Ibn Mujahid
    translit: al-Shawādhdh fī al-qirāʼāt li-Ibn Mujāhid
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/59
      for:
        - author
      says:
        name: كتاب الشواذ في القراءة
    - work: tdv
      at: ibn-mucahid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiraat-ali-ibn-abi-talib-ibn-mujahid
  name:
    ar: قراءة علي بن أبي طالب لابن مجاهد
    en: Qira'at Ali ibn Abi Talib li-Ibn Mujahid
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 2/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: infiradat-al-qurra-al-saba
  name:
    ar: انفرادات القراء السبعة
    en: Infiradat al-Qurra al-Sab'a
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 2/188
      for:
        - name
        - author
  review:
    status: model-labelled
