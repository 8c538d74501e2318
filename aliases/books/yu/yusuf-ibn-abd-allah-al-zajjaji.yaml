- id: ishtiqaq-asma-al-rayahin
  name:
    ar: اشتقاق أسماء الرياحين
    en: Ishtiqaq Asma al-Rayahin
    translit: Ishtiqāq asmāʼ al-rayāḥīn
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1391
      for:
        - name
        - author
    - work: hadiyya
      at: 2/550
      for:
        - name
        - author
    - work: kahhala
      at: 13/312
      for:
        - author
      says:
        name: اشتقاق الأسماء
  review:
    status: model-labelled

- id: khalq-al-insan-yusuf-ibn-abd-allah-al-zajjaji
  name:
    ar: خلق الإنسان ليوسف بن عبد الله الزجاجي
    en: Khalq al-Insan li-Yusuf ibn Abd Allah al-Zajjaji
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 13/312
      for:
        - name
        - author
    - work: hadiyya
      at: 2/550
      for:
        - name
        - author
  review:
    status: model-labelled
