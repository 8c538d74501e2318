- id: takmilat-al-majmu-al-mutii
  name:
    ar: تكملة المطيعي على المجموع
    en: Takmilat al-Muti'i ala al-Majmu
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - تكملة المجموع
  editions:
    - shamela: 1026
      publisher: المكتبة السلفية
  relations:
    continuation-of:
      - al-majmu-sharh-al-muhadhdhab
  review:
    status: model-labelled
