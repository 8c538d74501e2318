- id: tabaqat-al-shafiiyya-ibn-batish
  name:
    ar: طبقات الشافعية لابن باطيش
    en: Tabaqat al-Shafi'iyya li-Ibn Batish
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/298
      for:
        - name
        - author
  review:
    status: model-labelled
