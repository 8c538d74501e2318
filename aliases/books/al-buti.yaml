- id: fiqh-al-sira-al-buti
  name:
    ar: فقه السيرة النبوية
    en: Fiqh al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - فقه السيرة
    full-title:
      - فقه السيرة النبوية مع موجز لتاريخ الخلافة الراشدة
    english-title:
      - The Jurisprudence of the Prophetic Biography
  editions:
    - shamela: 23657
  review:
    status: model-labelled

- id: kubra-al-yaqiniyyat
  name:
    ar: كبرى اليقينيات الكونية
    en: Kubra al-Yaqiniyyat al-Kawniyya
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - كبرى اليقينيات
  review:
    status: model-labelled
