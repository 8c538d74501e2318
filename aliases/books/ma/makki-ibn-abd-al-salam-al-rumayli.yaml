- id: tarikh-bayt-al-maqdis-li-al-rumayli
  name:
    ar: تاريخ بيت المقدس للرميلي
    en: Tarikh Bayt al-Maqdis li-l-Rumayli
    translit: Tārīkh Bayt al-Maqdis lil-Rumaylī
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/471
      for:
        - name
        - author
    - work: kahhala
      at: 13/4
      for:
        - name
        - author
  review:
    status: model-labelled
