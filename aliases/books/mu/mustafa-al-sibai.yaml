- id: al-sunna-wa-makanatuha
  name:
    ar: السنة ومكانتها في التشريع الإسلامي
    en: al-Sunna wa-Makanatuha
    translit: al-Sunnah wa-makānatuhā fī al-tashrīʻ al-Islāmī
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - السنة ومكانتها
    english-title:
      - The Sunnah and Its Role in Islamic Legislation
  translations:
    - language: tr
      title: İslam Hukukunda Sünnet
  editions:
    - shamela: 37638
      publisher: المكتب الإسلامي
      place: دمشق
      year: 1402/1982
      volumes: 1
      canonical: true
      reason: The fuller text of the two rows.
    - shamela: 37639
      publisher: دار الوراق
      year: 2000 CE
  review:
    status: model-labelled

- id: al-istishraq-wa-al-mustashriqun
  name:
    ar: الاستشراق والمستشرقون ما لهم وما عليهم
    en: al-Istishraq wa-l-Mustashriqun
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 37417
      publisher: دار الوراق
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-durus-wa-ibar
  name:
    ar: السيرة النبوية دروس وعبر
    en: al-Sira al-Nabawiyya Durus wa-Ibar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 20364
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1405/1985
  review:
    status: model-labelled

- id: al-mara-bayna-al-fiqh-wa-al-qanun
  name:
    ar: المرأة بين الفقه والقانون
    en: al-Mar'a bayna al-Fiqh wa-l-Qanun
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 828
      publisher: دار الوراق
      place: بيروت
      year: 1420/1999
  review:
    status: model-labelled

- id: muqtatafat-min-kitab-min-rawai-hadaratina
  name:
    ar: مقتطفات من كتاب من روائع حضارتنا
    en: Muqtatafat min Kitab Min Rawa'i Hadaratina
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 37563
      publisher: دار الوراق
      place: بيروت
      year: 1420/1999
  review:
    status: model-labelled

- id: hakadha-allamatni-al-hayat
  name:
    ar: هكذا علمتني الحياة
    en: Hakadha Allamatni al-Hayat
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 9267
      publisher: المكتب الإسلامي
      year: 1418/1997
  review:
    status: model-labelled
