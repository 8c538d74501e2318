- id: fihris-al-faharis
  name:
    ar: فهرس الفهارس والأثبات
    en: Fihris al-Faharis
    translit: Fihris al-fahāris wa-al-athbāt
  genres:
    - bibliography
  prominence: 3
  aliases:
    short-title:
      - فهرس الفهارس
  editions:
    - shamela: 1037
      editor: إحسان عباس
      publisher: دار الغرب الإسلامي
      year: 1982 CE
      volumes: 2
  ids:
    openiti: 1382Kattani.FahrasFaharis
  review:
    status: model-labelled

- id: al-taratib-al-idariyya
  name:
    ar: التراتيب الإدارية
    en: al-Taratib al-Idariyya
    translit: al-Tarātīb al-idārīyah
  genres:
    - sira
    - governance
  prominence: 3
  aliases:
    popular-name:
      - نظام الحكومة النبوية
    english-gloss:
      - The System of Prophetic Government
  translations:
    - language: tr
      title: Hz. Peygamber'in Yönetimi
  editions:
    - shamela: 23688
      editor: عبد الله الخالدي
      publisher: دار الأرقم
      place: بيروت
      volumes: 2
  review:
    status: model-labelled
