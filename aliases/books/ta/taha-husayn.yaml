- id: al-ayyam
  name:
    ar: الأيام
    en: al-Ayyam
    translit: al-Ayyām
  genres:
    - literature
    - biography
  prominence: 4
  aliases:
    english-title:
      - The Days
      - An Egyptian Childhood
      - The Stream of Days
  translations:
    - language: fr
      title: Le Livre des jours
    - language: de
      title: Kindheitstage
    - language: tr
      title: Günlerin Kitabı
  editions:
    - publisher: دار المعارف
      place: القاهرة
      volumes: 3
  ids:
    openiti: 1392TahaHusayn.Ayyam
  review:
    status: model-labelled

- id: fi-al-shir-al-jahili
  name:
    ar: في الشعر الجاهلي
    en: Fi al-Shi'r al-Jahili
    translit: Fī al-shiʻr al-Jāhilī
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - On Pre-Islamic Poetry
  translations:
    - language: tr
      title: Cahiliye Şiiri Üzerine
  review:
    status: model-labelled

- id: hadith-al-arbia
  name:
    ar: حديث الأربعاء
    en: Hadith al-Arbi'a
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - Wednesday Talks
  review:
    status: model-labelled

- id: mustaqbal-al-thaqafa-fi-misr
  name:
    ar: مستقبل الثقافة في مصر
    en: Mustaqbal al-Thaqafa fi Misr
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - The Future of Culture in Egypt
  review:
    status: model-labelled

- id: ala-hamish-al-sira
  name:
    ar: على هامش السيرة
    en: Ala Hamish al-Sira
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - On the Margin of the Prophet's Life
  review:
    status: model-labelled

- id: al-fitna-al-kubra
  name:
    ar: الفتنة الكبرى
    en: al-Fitna al-Kubra
  genres:
    - history
  prominence: 2
  translations:
    - language: fr
      title: La Grande Épreuve
  review:
    status: model-labelled

- id: dua-al-karawan
  name:
    ar: دعاء الكروان
    en: Du'a al-Karawan
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Call of the Curlew
  review:
    status: model-labelled
