- id: al-muhkam-ibn-sida
  name:
    ar: المحكم والمحيط الأعظم
    en: al-Muhkam wa al-Muhit al-A'zam
    translit: al-Muḥkam wa-al-muḥīṭ al-aʻẓam
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - المحكم
  editions:
    - shamela: 9757
      editor: عبد الحميد هنداوي
      publisher: دار الكتب العلمية
  ids:
    openiti: 0458IbnSidaMursi.MuhkamWaMuhit
  review:
    status: model-labelled

- id: al-mukhassas
  name:
    ar: المخصص
    en: al-Mukhassas
    translit: al-Mukhaṣṣaṣ
  genres:
    - dictionaries
  prominence: 3
  editions:
    - shamela: 3590
      editor: خليل إبراهيم جفال
      publisher: دار إحياء التراث العربي
  ids:
    openiti: 0458IbnSidaMursi.Mukhassas
  review:
    status: model-labelled

- id: al-adad-fi-al-lugha
  name:
    ar: العدد في اللغة
    en: al-Adad fi al-Lugha
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6983
  ids:
    openiti: 0458IbnSidaMursi.CadadFiLugha
  review:
    status: model-labelled

- id: sharh-al-mushkil-min-shir-al-mutanabbi
  name:
    ar: شرح المشكل من شعر المتنبي
    en: Sharh al-Mushkil min Shi'r al-Mutanabbi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 775
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0458IbnSidaMursi.SharhMushkil
  review:
    status: model-labelled
