- id: fatawa-muhammad-ibn-ibrahim
  name:
    ar: فتاوى ورسائل محمد بن إبراهيم آل الشيخ
    en: Fatawa wa-Rasa'il Muhammad ibn Ibrahim
    translit: Fatāwá wa-rasāʼil Muḥammad ibn Ibrāhīm Āl al-Shaykh
  genres:
    - fatwas
  prominence: 3
  aliases:
    full-title:
      - فتاوى ورسائل سماحة الشيخ محمد بن إبراهيم بن عبد اللطيف آل الشيخ
    popular-name:
      - فتاوى محمد بن إبراهيم
      - فتاوى ابن إبراهيم
  editions:
    - shamela: 8476
      editor: محمد بن عبد الرحمن بن قاسم
      publisher: مطبعة الحكومة
      place: مكة المكرمة
      year: 1399
      volumes: 13
  ids:
    openiti: 1389MuhammadAlShaykh.FatawaWaRasail
  sources:
    - work: zirikli
      at: محمد بن إبراهيم آل الشيخ
      for:
        - author
  review:
    status: model-labelled

- id: al-ikhtiyarat-al-fiqhiyya-li-al-shaykh-muhammad-ibn-ibrahim
  name:
    ar: الاختيارات الفقهية للشيخ محمد بن إبراهيم في مسائل العبادات
    en: al-Ikhtiyarat al-Fiqhiyya li-l-Shaykh Muhammad ibn Ibrahim
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 30628
      year: 1440
  review:
    status: model-labelled

- id: sharh-kitab-adab-al-mashy-ila-al-salat
  name:
    ar: شرح كتاب آداب المشي إلى الصلاة
    en: Sharh Kitab Adab al-Mashy ila al-Salat
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 11263
      editor: محمد بن عبد الرحمن ابن قاسم
      publisher: محمد بن عبد الرحمن بن قاسم
      place: الرياض
      year: 1419
  relations:
    commentary-on:
      - adab-al-mashy-ila-al-salat
  review:
    status: model-labelled

- id: sharh-kashf-al-shubuhat-muhammad-ibn-ibrahim-al-al-shaykh
  name:
    ar: شرح كشف الشبهات
    en: Sharh Kashf al-Shubuhat
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11264
      editor: محمد بن عبد الرحمن بن قاسم
      year: 1419
  relations:
    commentary-on:
      - kashf-al-shubuhat
  review:
    status: model-labelled

- id: tahkim-al-qawanin
  name:
    ar: تحكيم القوانين
    en: Tahkim al-Qawanin
    translit: Taḥkīm al-qawānīn
  genres:
    - governance
  prominence: 2
  sources:
    - work: zirikli
      at: محمد بن إبراهيم آل الشيخ
      for:
        - name
        - author
  review:
    status: model-labelled
