- id: al-ghazawat-li-ibn-hubaysh
  name:
    ar: الغزوات لابن حبيش
    en: al-Ghazawat li-Ibn Hubaysh
    translit: al-Ghazawāt li-Ibn Ḥubaysh
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibn-hubeys
      for:
        - name
        - author
  review:
    status: model-labelled
