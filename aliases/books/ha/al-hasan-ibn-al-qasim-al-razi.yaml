- id: al-mabsut-fi-al-lugha
  name:
    ar: المبسوط في اللغة
    en: al-Mabsut fi al-Lugha
    translit: al-Mabsūṭ fī al-lughah
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1582
      for:
        - name
        - author
    - work: hadiyya
      at: 1/273
      for:
        - name
        - author
    - work: kahhala
      at: 3/270
      for:
        - name
        - author
  review:
    status: model-labelled
