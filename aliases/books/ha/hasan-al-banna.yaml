- id: majmuat-rasail-al-banna
  name:
    ar: مجموعة رسائل حسن البنا
    en: Majmu'at Rasa'il Hasan al-Banna
    translit: Majmūʻat rasāʼil Ḥasan al-Bannā
  genres:
    - general
  prominence: 3
  aliases:
    popular-name:
      - رسائل حسن البنا
      - مجموعة رسائل الإمام الشهيد
    english-title:
      - Five Tracts of Hasan al-Banna
  translations:
    - language: id
      title: Risalah Pergerakan Ikhwanul Muslimin
  review:
    status: model-labelled

- id: al-mathurat
  name:
    ar: المأثورات
    en: al-Ma'thurat
    translit: al-Maʼthūrāt
  genres:
    - piety
  prominence: 3
  review:
    status: model-labelled

- id: mudhakkirat-al-dawa-wa-l-daiya
  name:
    ar: مذكرات الدعوة والداعية
    en: Mudhakkirat al-Da'wa wa-l-Da'iya
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 3/200
      for:
        - name
        - author
  review:
    status: model-labelled
