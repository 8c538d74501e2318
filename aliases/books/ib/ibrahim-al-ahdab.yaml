- id: kashf-al-maani-wa-al-bayan
  name:
    ar: كشف المعاني والبيان عن رسائل بديع الزمان
    en: Kashf al-Ma'ani wa-l-Bayan an Rasa'il Badi al-Zaman
    translit: Kashf al-maʻānī wa-al-bayān ʻan Rasāʼil Badīʻ al-Zamān
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 2/367
      for:
        - name
        - author
    - work: kahhala
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-laal
  name:
    ar: فرائد اللآل في مجمع الأمثال
    en: Fara'id al-La'al fi Majma al-Amthal
    translit: Farāʼid al-laʼāl fī Majmaʻ al-amthāl
  genres:
    - literature
  prominence: 1
  relations:
    versification-of:
      - majma-al-amthal
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 2/184
      for:
        - name
        - author
    - work: kahhala
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled
