- id: mirat-al-zaman
  name:
    ar: مرآة الزمان في تواريخ الأعيان
    en: Mir'at al-Zaman
    translit: Mirʼāt al-zamān fī tawārīkh al-aʻyān
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مرآة الزمان
    english-gloss:
      - The Mirror of Time
  editions:
    - shamela: 23644
      publisher: دار الرسالة العالمية
      place: دمشق
      year: 1434/2013
      volumes: 23
  ids:
    openiti: 0654SibtIbnJawzi.MiratZaman
  sources:
    - work: kashf
      at: 2/1647
      for:
        - author
    - work: hadiyya
      at: 2/555
      for:
        - author
    - work: kahhala
      at: 13/324
      for:
        - author
    - work: fihrist
      at: work_3486
      for:
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-khawass
  name:
    ar: تذكرة الخواص
    en: Tadhkirat al-Khawass
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - تذكرة خواص الأمة
  sources:
    - work: idah
      at: 1/274
      for:
        - name
        - author
    - work: hadiyya
      at: 2/554
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithar-al-insaf-fi-athar-al-khilaf
  name:
    ar: إيثار الإنصاف في آثار الخلاف
    en: Ithar al-Insaf fi Athar al-Khilaf
  genres:
    - hanafi-fiqh
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 6349
      editor: ناصر العلي الناصر الخليفي
      publisher: دار السلام
      place: القاهرة
      year: 1408/1987
  ids:
    openiti: 0654SibtIbnJawzi.ItharInsaf
  sources:
    - work: hadiyya
      at: 2/554
      for:
        - author
  review:
    status: model-labelled
