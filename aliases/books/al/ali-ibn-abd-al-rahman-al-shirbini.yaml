- id: fath-al-rahim-al-rahman
  name:
    ar: فتح الرحيم الرحمن في تفسير آية إن الله يأمر بالعدل والإحسان
    en: Fath al-Rahim al-Rahman fi Tafsir Ayat Inna Allah Ya'mur bi-l-Adl wa-l-Ihsan
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 7/120
      for:
        - name
        - author
    - work: hadiyya
      at: 1/754
      for:
        - name
        - author
    - work: idah
      at: 2/165
      for:
        - name
        - author
  review:
    status: model-labelled
