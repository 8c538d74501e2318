- id: kashf-al-qina-fi-hall-al-sama
  name:
    ar: كشف القناع في حل السماع
    en: Kashf al-Qina fi Hall al-Sama
    translit: Kashf al-qināʻ fī ḥall al-samāʻ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1493
      for:
        - name
        - author
    - work: hadiyya
      at: 1/526
      for:
        - name
        - author
    - work: kahhala
      at: 5/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqlid-li-dar-al-taqlid
  name:
    ar: الإقليد لدرء التقليد
    en: al-Iqlid li-Dar al-Taqlid
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  sources:
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
    - work: tdv
      at: firkah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nar-al-qabas-bi-dhat-al-ghalas
  name:
    ar: نار القبس بذات الغلس
    en: Nar al-Qabas bi-Dhat al-Ghalas
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/112
      for:
        - name
        - author
    - work: hadiyya
      at: 1/526
      for:
        - name
        - author
  review:
    status: model-labelled
