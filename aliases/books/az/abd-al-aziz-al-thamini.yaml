- id: al-nil-wa-shifa-al-alil
  name:
    ar: النيل وشفاء العليل
    en: al-Nil wa-Shifa al-Alil
    translit: al-Nīl wa-shifāʼ al-ʻalīl
  genres:
    - ibadi-fiqh
  prominence: 3
  aliases:
    short-title:
      - كتاب النيل
  sources:
    - work: kahhala
      at: 5/239
      for:
        - author
  review:
    status: model-labelled

- id: al-taj-al-manzum
  name:
    ar: التاج المنظوم من درر المنهاج المعلوم
    en: al-Taj al-Manzum
  genres:
    - ibadi-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - manhaj-al-talibin-wa-balagh-al-raghibin
  review:
    status: model-labelled

- id: al-ward-al-bassam
  name:
    ar: الورد البسام في رياض الأحكام
    en: al-Ward al-Bassam
  genres:
    - ibadi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 5/239
      for:
        - author
  review:
    status: model-labelled
