- id: sharh-bahjat-al-mahafil
  name:
    ar: شرح بهجة المحافل وبغية الأماثل
    en: Sharh Bahjat al-Mahafil
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9780
      publisher: المطبعة الجمالية
      year: 1330/1912
      volumes: 2
  relations:
    commentary-on:
      - bahjat-al-mahafil-wa-bughyat-al-amathil
  sources:
    - work: shamela
      at: "9780"
      for:
        - name
        - author
  review:
    status: model-labelled
