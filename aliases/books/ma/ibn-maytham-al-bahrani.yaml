- id: sharh-nahj-al-balagha-li-ibn-maytham
  name:
    ar: شرح نهج البلاغة
    en: Sharh Nahj al-Balagha
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - شرح نهج البلاغة لابن ميثم
  relations:
    commentary-on:
      - nahj-al-balagha
  sources:
    - work: kahhala
      at: 13/55
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawaid-al-maram
  name:
    ar: قواعد المرام في علم الكلام
    en: Qawa'id al-Maram
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/486
      for:
        - author
  review:
    status: model-labelled
