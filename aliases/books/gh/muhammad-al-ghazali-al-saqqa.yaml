- id: fiqh-al-sira-al-ghazali
  name:
    ar: فقه السيرة
    en: Fiqh al-Sira
    translit: Fiqh al-sīrah
  genres:
    - sira
  prominence: 3
  aliases:
    english-title:
      - Understanding the Life of Prophet Muhammad
  editions:
    - shamela: 23659
      editor: محمد ناصر الدين الألباني
      publisher: دار القلم
      place: دمشق
      year: 1427
  review:
    status: model-labelled

- id: al-sunna-bayn-ahl-al-fiqh-wa-ahl-al-hadith
  name:
    ar: السنة النبوية بين أهل الفقه وأهل الحديث
    en: al-Sunna al-Nabawiyya bayn Ahl al-Fiqh wa-Ahl al-Hadith
    translit: al-Sunnah al-Nabawīyah bayna ahl al-fiqh wa-ahl al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  translations:
    - language: id
      title: Studi Kritis atas Hadis Nabi
    - language: tr
      title: Fakihlere ve Muhaddislere Göre Nebevi Sünnet
  review:
    status: model-labelled

- id: jaddid-hayatak
  name:
    ar: جدد حياتك
    en: Jaddid Hayatak
    translit: Jaddid ḥayātak
  genres:
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - Renew Your Life
  translations:
    - language: id
      title: Perbarui Hidupmu
  review:
    status: model-labelled

- id: qadhaif-al-haqq
  name:
    ar: قذائف الحق
    en: Qadha'if al-Haqq
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 9818
      publisher: دار القلم
      place: دمشق
      year: 1411/1991
  review:
    status: model-labelled

- id: al-janib-al-atifi
  name:
    ar: الجانب العاطفي من الإسلام
    en: al-Janib al-Atifi min al-Islam
    translit: al-Jānib al-ʻāṭifī min al-Islām
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 1416MuhammadGhazali.JanibCatifi
  sources:
    - work: openiti
      at: 1416MuhammadGhazali.JanibCatifi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taammulat-fi-al-din-wa-al-hayat
  name:
    ar: تأملات في الدين والحياة
    en: Ta'ammulat fi al-Din wa-l-Hayat
    translit: Taʼammulāt fī al-dīn wa-al-ḥayāh
  genres:
    - general
  prominence: 2
  ids:
    openiti: 1416MuhammadGhazali.TaammulatFiDin
  sources:
    - work: openiti
      at: 1416MuhammadGhazali.TaammulatFiDin
      for:
        - name
        - author
  review:
    status: model-labelled
