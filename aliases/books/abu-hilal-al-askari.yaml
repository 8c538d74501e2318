- id: al-furuq-al-lughawiyya
  name:
    ar: الفروق اللغوية
    en: al-Furuq al-Lughawiyya
  genres:
    - philology
  prominence: 3
  aliases:
    popular-name:
      - الفروق في اللغة
  editions:
    - shamela: 10414
  review:
    status: model-labelled

- id: al-sinaatayn
  name:
    ar: كتاب الصناعتين
    en: Kitab al-Sina'atayn
  genres:
    - rhetoric
  prominence: 3
  aliases:
    full-title:
      - الصناعتين الكتابة والشعر
    english-gloss:
      - The Book of the Two Arts
  editions:
    - shamela: 23787
  review:
    status: model-labelled

- id: jamharat-al-amthal
  name:
    ar: جمهرة الأمثال
    en: Jamharat al-Amthal
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6897
  review:
    status: model-labelled

- id: diwan-al-maani
  name:
    ar: ديوان المعاني
    en: Diwan al-Ma'ani
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6909
  review:
    status: model-labelled

- id: al-awail-al-askari
  name:
    ar: الأوائل
    en: al-Awa'il
  genres:
    - literature
    - history
  prominence: 2
  editions:
    - shamela: 10529
  review:
    status: model-labelled
