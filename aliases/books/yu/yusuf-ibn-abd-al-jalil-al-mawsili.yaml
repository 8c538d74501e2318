- id: al-intisar-li-al-awliya-al-akhyar
  name:
    ar: الانتصار للأولياء الأخيار
    en: al-Intisar li-l-Awliya al-Akhyar
    translit: al-Intiṣār lil-awliyāʼ al-akhyār
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/570
      for:
        - name
        - author
    - work: idah
      at: 1/130
      for:
        - name
        - author
    - work: kahhala
      at: 13/306
      for:
        - name
        - author
  review:
    status: model-labelled
