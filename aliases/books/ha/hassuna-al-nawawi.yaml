- id: sullam-al-mustarshidin
  name:
    ar: سلم المسترشدين لأحكام الشريعة والدين
    en: Sullam al-Mustarshidin li-Ahkam al-Shari'a wa-l-Din
    translit: Sullam al-mustarshidīn li-aḥkām al-sharīʻah wa-al-dīn
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/304
      for:
        - name
        - author
    - work: idah
      at: 2/24
      for:
        - name
        - author
    - work: kahhala
      at: 3/305
      for:
        - name
        - author
  review:
    status: model-labelled
