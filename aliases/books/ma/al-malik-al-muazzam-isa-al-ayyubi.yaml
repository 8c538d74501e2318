- id: al-sahm-al-musib-fi-al-radd-ala-al-khatib
  name:
    ar: السهم المصيب في الرد على الخطيب
    en: al-Sahm al-Musib fi al-Radd ala al-Khatib
  genres:
    - biography
  prominence: 1
  aliases:
    popular-name:
      - السهم المصيب في كبد الخطيب
  editions:
    - shamela: 747
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
  relations:
    study-of:
      - tarikh-baghdad
  sources:
    - work: kashf
      at: 2/1010
      for:
        - name
        - author
    - work: hadiyya
      at: 1/808
      for:
        - name
        - author
    - work: kahhala
      at: 8/22
      for:
        - name
        - author
  review:
    status: model-labelled
