- id: raf-al-hujub-al-mastura
  name:
    ar: رفع الحجب المستورة عن محاسن المقصورة
    en: Raf al-Hujub al-Mastura an Mahasin al-Maqsura
    translit: Rafʻ al-ḥujub al-mastūrah ʻan maḥāsin al-Maqṣūrah
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/161
      for:
        - author
    - work: idah
      at: 1/578
      for:
        - author
      says:
        name: رفع الحجب المستورة على محاسن المقصورة
    - work: kahhala
      at: 8/252
      for:
        - author
      says:
        name: رفع الحجب المستورة على محاسن المقصورة
    - work: tdv
      at: serif-el-girnati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riyada-al-ghamiza-fi-sharh-al-ramiza
  name:
    ar: الرياضة الغامزة في شرح الرامزة
    en: al-Riyada al-Ghamiza fi Sharh al-Ramiza
  genres:
    - prosody
  prominence: 1
  relations:
    commentary-on:
      - al-ramiza
  sources:
    - work: kahhala
      at: 8/252
      for:
        - name
        - author
    - work: hadiyya
      at: 2/161
      for:
        - name
        - author
  review:
    status: model-labelled
