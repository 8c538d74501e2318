- id: khalis-al-naf
  name:
    ar: خالص النفع في بيان المطالب السبع
    en: Khalis al-Naf fi Bayan al-Matalib al-Sab
    translit: Khāliṣ al-nafʻ fī bayān al-maṭālib al-sabʻ
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/178
      for:
        - name
        - author
    - work: idah
      at: 1/426
      for:
        - name
        - author
    - work: kahhala
      at: 1/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munqidhat-al-abid-min-ribqat-al-taqlid
  name:
    ar: منقذة العبيد من ربقة التقليد
    en: Munqidhat al-Abid min Ribqat al-Taqlid
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/178
      for:
        - name
        - author
    - work: idah
      at: 2/584
      for:
        - author
  review:
    status: model-labelled
