- id: al-iqd-al-thamin-al-fasi
  name:
    ar: العقد الثمين في تاريخ البلد الأمين
    en: al-Iqd al-Thamin
  genres:
    - biography
    - history
  prominence: 2
  aliases:
    short-title:
      - العقد الثمين
  editions:
    - shamela: 20989
  ids:
    openiti: 0832TaqiFasi.CiqdThamin
  review:
    status: model-labelled

- id: shifa-al-gharam
  name:
    ar: شفاء الغرام بأخبار البلد الحرام
    en: Shifa al-Gharam
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - شفاء الغرام
  editions:
    - shamela: 8362
      publisher: دار الكتب العلمية
  ids:
    openiti: 0832TaqiFasi.ShifaGharam
  review:
    status: model-labelled

- id: dhayl-al-taqyid
  name:
    ar: ذيل التقييد في رواة السنن والأسانيد
    en: Dhayl al-Taqyid
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 8884
      editor: كمال يوسف الحوت
      publisher: دار الكتب العلمية
  relations:
    continuation-of:
      - al-taqyid-ibn-nuqta
  ids:
    openiti: 0832TaqiFasi.DhaylTaqyid
  review:
    status: model-labelled
