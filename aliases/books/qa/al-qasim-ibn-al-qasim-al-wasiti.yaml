- id: faaltu-wa-afaltu-al-qasim-ibn-al-qasim-al-wasiti
  name:
    ar: فعلت وأفعلت للقاسم بن القاسم الواسطي
    en: Fa'altu wa-Af'altu li-l-Qasim ibn al-Qasim al-Wasiti
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 8/111
      for:
        - name
        - author
    - work: hadiyya
      at: 1/829
      for:
        - name
        - author
  review:
    status: model-labelled
