- id: khadija-umm-al-muminin
  name:
    ar: خديجة أم المؤمنين
    en: Khadija Umm al-Mu'minin
    translit: Khadījah umm al-muʼminīn
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/104
      for:
        - name
        - author
  review:
    status: model-labelled
