- id: al-qawaid-li-al-jajarmi
  name:
    ar: القواعد للجاجرمي
    en: al-Qawa'id li-l-Jajarmi
    translit: al-Qawāʻid lil-Jājarmī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1359
      for:
        - name
        - author
    - work: hadiyya
      at: 2/109
      for:
        - name
        - author
    - work: kahhala
      at: 8/212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kifaya-li-al-jajarmi
  name:
    ar: الكفاية للجاجرمي
    en: al-Kifaya li-l-Jajarmi
    translit: al-Kifāyah lil-Jājarmī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1498
      for:
        - name
        - author
    - work: hadiyya
      at: 2/109
      for:
        - name
        - author
    - work: kahhala
      at: 8/212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-wajiz
  name:
    ar: إيضاح الوجيز
    en: Idah al-Wajiz
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-wajiz-al-ghazali
  sources:
    - work: kahhala
      at: 8/212
      for:
        - name
        - author
    - work: hadiyya
      at: 2/109
      for:
        - name
        - author
  review:
    status: model-labelled
