- id: hadithan-ahaduhuma-fi-fadl-rajab
  name:
    ar: حديثان أحدهما في فضل رجب
    en: Hadithan Ahaduhuma fi Fadl Rajab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11454
      editor: جمال عزون
      publisher: مؤسسة الريان
      place: بيروت
      year: 2000 CE
  sources:
    - work: shamela
      at: "11454"
      for:
        - author
  review:
    status: model-labelled

- id: al-rashad-fi-sharh-al-qiraat-al-shadhdha
  name:
    ar: الرشاد في شرح القراءات الشاذة
    en: al-Rashad fi Sharh al-Qira'at al-Shadhdha
    translit: al-Rashād fī sharḥ al-qirāʼāt al-shādhdhah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kahhala
      at: 5/316
      for:
        - name
        - author
    - work: tdv
      at: ebu-maser-et-taberi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talkhis-fi-al-qiraat-al-thaman-li-abi-mashar-al-tabari
  name:
    ar: التلخيص في القراءات الثمان لأبي معشر الطبري
    en: al-Talkhis fi al-Qira'at al-Thaman li-Abi Ma'shar al-Tabari
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kahhala
      at: 5/316
      for:
        - author
      says:
        name: التخليص في القراءات الثمان
    - work: tdv
      at: ebu-maser-et-taberi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-fi-al-tafsir
  name:
    ar: الدرر في التفسير
    en: al-Durar fi al-Tafsir
    translit: al-Durar fī al-tafsīr
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/752
      for:
        - name
        - author
    - work: idah
      at: 1/468
      for:
        - name
        - author
    - work: kahhala
      at: 5/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suq-al-arus
  name:
    ar: سوق العروس
    en: Suq al-Arus
    translit: Sūq al-ʻarūs
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1009
      for:
        - name
        - author
    - work: kahhala
      at: 5/316
      for:
        - name
        - author
  review:
    status: model-labelled
