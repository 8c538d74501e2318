- id: al-furuq-al-lughawiyya
  name:
    ar: الفروق اللغوية
    en: al-Furuq al-Lughawiyya
    translit: al-Furūq al-lughawīyah
  genres:
    - philology
  prominence: 3
  aliases:
    popular-name:
      - الفروق في اللغة
  editions:
    - shamela: 10414
      editor: محمد إبراهيم سليم
      publisher: دار العلم والثقافة
  ids:
    openiti: 0395AbuHilalCaskari.FuruqLughawiyya
  review:
    status: model-labelled

- id: al-sinaatayn
  name:
    ar: كتاب الصناعتين
    en: Kitab al-Sina'atayn
    translit: Kitāb al-Ṣināʻatayn
  genres:
    - rhetoric
  prominence: 3
  aliases:
    full-title:
      - الصناعتين الكتابة والشعر
    english-gloss:
      - The Book of the Two Arts
      - The Book of the Two Crafts
  editions:
    - shamela: 23787
      publisher: المكتبة العصرية
  ids:
    openiti: 0395AbuHilalCaskari.Sinacatayn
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
      publisher: دار الفكر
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
      publisher: دار الجيل
  ids:
    openiti: 0395AbuHilalCaskari.DiwanMacani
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
      publisher: دار البشير
  ids:
    openiti: 0395AbuHilalCaskari.Awail
  review:
    status: model-labelled

- id: al-talkhis-fi-marifat-asma-al-ashya
  name:
    ar: التلخيص في معرفة أسماء الأشياء
    en: al-Talkhis fi Ma'rifat Asma al-Ashya
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 37471
      publisher: دار طلاس للدراسات والترجمة والنشر
  ids:
    openiti: 0395AbuHilalCaskari.Talkhis
  review:
    status: model-labelled

- id: al-hathth-ala-talab-al-ilm
  name:
    ar: الحث على طلب العلم والاجتهاد في جمعه
    en: al-Hathth ala Talab al-Ilm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 6861
      editor: مروان قباني
      publisher: المكتب الإسلامي
  review:
    status: model-labelled

- id: al-wujuh-wa-al-nazair
  name:
    ar: الوجوه والنظائر
    en: al-Wujuh wa-l-Naza'ir
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 37586
      editor: محمد عثمان
      publisher: مكتبة الثقافة الدينية
  ids:
    openiti: 0395AbuHilalCaskari.WujuhWaNazair
  review:
    status: model-labelled

- id: mujam-al-furuq-al-lughawiyya
  name:
    ar: معجم الفروق اللغوية الحاوي لكتابي العسكري والجزائري
    en: Mu'jam al-Furuq al-Lughawiyya
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - معجم الفروق اللغوية
  editions:
    - shamela: 1736
      publisher: قم
  review:
    status: model-labelled
