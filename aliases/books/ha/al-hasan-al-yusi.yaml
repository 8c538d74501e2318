- id: al-muhadarat-al-yusi
  name:
    ar: المحاضرات في اللغة والأدب
    en: al-Muhadarat fi al-Lugha wa-l-Adab
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - محاضرات اليوسي
    english-title:
      - The Discourses
  editions:
    - shamela: 473
  ids:
    openiti: 1102NurDinYusi.MuhadaratFiLugha
  sources:
    - work: hadiyya
      at: 1/296
      for:
        - author
  review:
    status: model-labelled

- id: zahr-al-akam
  name:
    ar: زهر الأكم في الأمثال والحكم
    en: Zahr al-Akam
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - زهر الأكم
  editions:
    - shamela: 7414
      editor: محمد حجي ومحمد الأخضر
      publisher: الشركة الجديدة
      year: 1401/1981
      volumes: 3
  ids:
    openiti: 1102NurDinYusi.ZahrAkam
  sources:
    - work: hadiyya
      at: 1/296
      for:
        - author
    - work: kahhala
      at: 3/294
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafais-al-durar
  name:
    ar: نفائس الدرر في حواشي شرح المختصر
    en: Nafa'is al-Durar fi Hawashi Sharh al-Mukhtasar
    translit: Nafāʼis al-durar fī ḥawāshī Sharḥ al-Mukhtaṣar
  genres:
    - logic
  prominence: 2
  sources:
    - work: kahhala
      at: 3/294
      for:
        - name
        - author
    - work: tdv
      at: yusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashrab-al-amm-wa-al-khass
  name:
    ar: مشرب العام والخاص من كلمة الإخلاص
    en: Mashrab al-Amm wa-l-Khass min Kalimat al-Ikhlas
    translit: Mashrab al-ʻāmm wa-al-khāṣṣ min kalimat al-ikhlāṣ
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/296
      for:
        - name
        - author
    - work: tdv
      at: yusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-yusi
  name:
    ar: ديوان اليوسي
    en: Diwan al-Yusi
    translit: Dīwān al-Yūsī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/296
      for:
        - author
    - work: tdv
      at: yusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qanun-fi-ahkam-al-ilm
  name:
    ar: القانون في أحكام العلم
    en: al-Qanun fi Ahkam al-Ilm
    translit: al-Qānūn fī aḥkām al-ʻilm
  genres:
    - compendia
  prominence: 2
  ids:
    openiti: 1102NurDinYusi.Qanun
  sources:
    - work: openiti
      at: 1102NurDinYusi.Qanun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-fasl-fi-al-farq-bayna-al-khassa-wa-al-fasl
  name:
    ar: القول الفصل في الفرق بين الخاصة والفصل
    en: al-Qawl al-Fasl fi al-Farq bayna al-Khassa wa-l-Fasl
    translit: al-Qawl al-faṣl fī al-farq bayna al-khāṣṣah wa-al-faṣl
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/296
      for:
        - name
        - author
    - work: kahhala
      at: 3/294
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nayl-al-amani-fi-sharh-al-tahani
  name:
    ar: نيل الأماني في شرح التهاني
    en: Nayl al-Amani fi Sharh al-Tahani
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 3/294
      for:
        - name
        - author
  review:
    status: model-labelled
