- id: al-fath-al-rahmani
  name:
    ar: الفتح الرحماني في طرز الدولة العثماني
    en: al-Fath al-Rahmani fi Tarz al-Dawla al-Uthmani
    translit: al-Fatḥ al-raḥmānī fī ṭarz al-dawlah al-ʻUthmānī
  language: ota
  genres:
    - geography
  prominence: 2
  sources:
    - work: idah
      at: 2/165
      for:
        - name
        - author
    - work: kahhala
      at: 3/60
      for:
        - name
        - author
    - work: tdv
      at: ebu-bekir-b-behram
      for:
        - name
        - author
  review:
    status: model-labelled
