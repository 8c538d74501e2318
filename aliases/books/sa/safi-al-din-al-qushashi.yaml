- id: al-durra-al-thamina-fima-li-zair-al-nabi-ila-al-madina
  name:
    ar: الدرة الثمينة فيما لزائر النبي إلى المدينة
    en: al-Durra al-Thamina fima li-Za'ir al-Nabi ila al-Madina
    translit: al-Durrah al-thamīnah fīmā li-zāʼir al-Nabī ilá al-Madīnah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
    - work: tdv
      at: kusasi
      for:
        - name
        - author
  review:
    status: model-labelled
