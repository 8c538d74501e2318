- id: al-islam-sual-wa-jawab
  name:
    ar: الإسلام سؤال وجواب
    en: al-Islam Su'al wa-Jawab
    translit: al-Islām suʼāl wa-jawāb
  genres:
    - fatwas
  prominence: 3
  aliases:
    full-title:
      - موقع الإسلام سؤال وجواب
    popular-name:
      - IslamQA
    english-title:
      - Islam Question and Answer
  translations:
    - language: fr
      title: L'Islam en questions et réponses
    - language: ur
      title: اسلام سوال و جواب
  editions:
    - shamela: 26332
  review:
    status: model-labelled

- id: durus-al-shaykh-muhammad-al-munajjid
  name:
    ar: دروس الشيخ محمد المنجد
    en: Durus al-Shaykh Muhammad al-Munajjid
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7704
  review:
    status: model-labelled

- id: silsilat-al-adab-li-al-munajjid
  name:
    ar: سلسلة الآداب للمنجد
    en: Silsilat al-Adab li-l-Munajjid
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 35111
  review:
    status: model-labelled

- id: silsilat-al-qisas-li-al-munajjid
  name:
    ar: سلسلة القصص للمنجد
    en: Silsilat al-Qisas li-l-Munajjid
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 18269
  review:
    status: model-labelled

- id: zahirat-daf-al-iman
  name:
    ar: ظاهرة ضعف الإيمان
    en: Zahirat Da'f al-Iman
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36391
      publisher: مطبعة سفير
      place: الرياض
      year: 1413
  review:
    status: model-labelled

- id: kunu-ala-al-khayr-awanan
  name:
    ar: كونوا على الخير أعوانا
    en: Kunu ala al-Khayr A'wanan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1986
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
