- id: al-ghayth-al-arid-fi-muaradat-ibn-al-farid
  name:
    ar: الغيث العارض في معارضة ابن الفارض
    en: al-Ghayth al-Arid fi Mu'aradat Ibn al-Farid
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/12
      for:
        - name
        - author
    - work: hadiyya
      at: 1/616
      for:
        - name
        - author
  review:
    status: model-labelled
