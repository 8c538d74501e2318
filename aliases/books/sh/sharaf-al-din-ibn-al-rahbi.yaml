- id: khalq-al-insan-li-sharaf-al-din-ibn-al-rahbi
  name:
    ar: خلق الإنسان لشرف الدين ابن الرحبي
    en: Khalq al-Insan li-Sharaf al-Din Ibn al-Rahbi
    translit: Khalq al-insān li-Sharaf al-Dīn Ibn al-Raḥbī
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
    - work: idah
      at: 1/439
      for:
        - name
        - author
    - work: kahhala
      at: 7/265
      for:
        - name
        - author
  review:
    status: model-labelled
