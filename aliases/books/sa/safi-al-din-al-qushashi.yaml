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

- id: al-simt-al-majid
  name:
    ar: السمط المجيد
    en: al-Simt al-Majid
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 2/170
      for:
        - name
        - author
    - work: idah
      at: 2/27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bustan-al-abidin-wa-rawdat-al-arifin
  name:
    ar: بستان العابدين وروضة العارفين
    en: Bustan al-Abidin wa-Rawdat al-Arifin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
    - work: idah
      at: 1/181
      for:
        - name
        - author
  review:
    status: model-labelled
