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
  review:
    status: model-labelled
