- id: ghayat-al-maram-fi-sharh-bahr-al-kalam
  name:
    ar: غاية المرام في شرح بحر الكلام
    en: Ghayat al-Maram fi Sharh Bahr al-Kalam
    translit: Ghāyat al-marām fī sharḥ Baḥr al-kalām
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - bahr-al-kalam
  sources:
    - work: hadiyya
      at: 1/288
      for:
        - name
        - author
    - work: idah
      at: 2/141
      for:
        - name
        - author
    - work: kahhala
      at: 3/210
      for:
        - name
        - author
  review:
    status: model-labelled
