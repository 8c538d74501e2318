- id: al-itibar-fi-al-nasikh-wa-al-mansukh
  name:
    ar: الاعتبار في الناسخ والمنسوخ من الآثار
    en: al-I'tibar fi al-Nasikh wa al-Mansukh
    translit: al-Iʻtibār fī al-nāsikh wa-al-mansūkh min al-āthār
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الاعتبار في الناسخ والمنسوخ
  editions:
    - shamela: 22868
      publisher: دائرة المعارف العثمانية
  ids:
    openiti: 0584IbnMusaHazimi.IctibarFiNasikhWaMansukh
  review:
    status: model-labelled

- id: al-amakin-al-hazimi
  name:
    ar: الأماكن
    en: al-Amakin
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - ما اتفق لفظه وافترق مسماه من الأمكنة
  editions:
    - shamela: 122
      editor: حمد بن محمد الجاسر
      publisher: دار اليمامة للبحث والترجمة والنشر
  ids:
    openiti: 0584IbnMusaHazimi.Amakin
  review:
    status: model-labelled

- id: ujalat-al-mubtadi-wa-fudalat-al-muntahi
  name:
    ar: عجالة المبتدي وفضالة المنتهي في النسب
    en: Ujalat al-Mubtadi wa-Fudalat al-Muntahi
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 96966
      editor: عبد الله كنون
      publisher: الهيئة العامة لشؤون المطابع الأميرية
  ids:
    openiti: 0584IbnMusaHazimi.CujalatMubtadi
  review:
    status: model-labelled
