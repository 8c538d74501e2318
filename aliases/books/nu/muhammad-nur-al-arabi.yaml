- id: lataif-al-tahqiqat
  name:
    ar: لطائف التحقيقات في شرح الواردات
    en: Lata'if al-Tahqiqat fi Sharh al-Waridat
    translit: Laṭāʼif al-taḥqīqāt fī sharḥ al-Wāridāt
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-waridat-badr-al-din-ibn-qadi-samawna
  sources:
    - work: hadiyya
      at: 2/386
      for:
        - name
        - author
    - work: idah
      at: 2/403
      for:
        - name
        - author
    - work: tdv
      at: muhammed-nurul-arabi
      for:
        - name
        - author
  review:
    status: model-labelled
