- id: al-tashri-al-jinai-al-islami
  name:
    ar: التشريع الجنائي الإسلامي مقارنا بالقانون الوضعي
    en: al-Tashri al-Jina'i al-Islami
    translit: al-Tashrīʻ al-jināʼī al-Islāmī muqāranan bi-al-qānūn al-waḍʻī
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - التشريع الجنائي الإسلامي
    english-title:
      - Criminal Law of Islam
  translations:
    - language: id
      title: Ensiklopedi Hukum Pidana Islam
  editions:
    - shamela: 9842
      publisher: دار الكاتب العربي
      place: بيروت
      volumes: 2
  sources:
    - work: kahhala
      at: 5/296
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-islam-bayna-jahl-abnaihi-wa-ajz-ulamaihi
  name:
    ar: الإسلام بين جهل أبنائه وعجز علمائه
    en: al-Islam bayna Jahl Abna'ihi wa-Ajz Ulama'ihi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37613
      publisher: الاتحاد الإسلامي للمنظمات الطلابية
      year: 1405/1985
  review:
    status: model-labelled

- id: al-islam-wa-awdauna-al-siyasiyya
  name:
    ar: الإسلام وأوضاعنا السياسية
    en: al-Islam wa-Awda'una al-Siyasiyya
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 96559
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1401/1981
  sources:
    - work: kahhala
      at: 5/296
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-islam-wa-awdauna-al-qanuniyya
  name:
    ar: الإسلام وأوضاعنا القانونية
    en: al-Islam wa-Awda'una al-Qanuniyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 96174
      publisher: المختار الإسلامي
      place: القاهرة
      year: 1397/1977
  sources:
    - work: kahhala
      at: 5/296
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mal-wa-al-hukm-fi-al-islam
  name:
    ar: المال والحكم في الإسلام
    en: al-Mal wa-l-Hukm fi al-Islam
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 96556
      publisher: المختار الإسلامي
      place: القاهرة
      year: 1397/1977
  review:
    status: model-labelled
