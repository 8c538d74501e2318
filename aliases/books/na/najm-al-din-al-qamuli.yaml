- id: al-bahr-al-muhit
  name:
    ar: البحر المحيط في شرح الوسيط
    en: al-Bahr al-Muhit fi Sharh al-Wasit
    translit: al-Baḥr al-muḥīṭ fī sharḥ al-Wasīṭ
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-wasit-fi-al-madhhab
  sources:
    - work: hadiyya
      at: 1/105
      for:
        - name
        - author
    - work: kahhala
      at: 2/160
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-bahr
  name:
    ar: جواهر البحر
    en: Jawahir al-Bahr
    translit: Jawāhir al-Baḥr
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/613
      for:
        - name
        - author
    - work: hadiyya
      at: 1/105
      for:
        - name
        - author
    - work: idah
      at: 1/375
      for:
        - name
        - author
  review:
    status: model-labelled
