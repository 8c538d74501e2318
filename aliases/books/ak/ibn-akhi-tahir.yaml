- id: al-mathalib-li-ibn-akhi-tahir
  name:
    ar: المثالب لابن أخي طاهر
    en: al-Mathalib li-Ibn Akhi Tahir
    translit: al-Mathālib li-Ibn Akhī Ṭāhir
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/270
      for:
        - name
        - author
    - work: idah
      at: 2/328
      for:
        - name
        - author
    - work: kahhala
      at: 3/292
      for:
        - name
        - author
  review:
    status: model-labelled
