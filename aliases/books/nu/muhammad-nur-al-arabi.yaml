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

- id: al-anwar-al-muhammadiyya-fi-sharh-risalat-al-wujud
  name:
    ar: الأنوار المحمدية في شرح رسالة الوجود
    en: al-Anwar al-Muhammadiyya fi Sharh Risalat al-Wujud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/81
      for:
        - name
        - author
    - work: hadiyya
      at: 2/386
      for:
        - name
        - author
    - work: idah
      at: 1/146
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamshish-ala-salawat-ibn-mashish
  name:
    ar: التمشيش على صلوات ابن مشيش
    en: al-Tamshish ala Salawat Ibn Mashish
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/386
      for:
        - name
        - author
    - work: idah
      at: 1/321
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dairat-al-wujud-fi-bayan-al-maqam-al-mahmud
  name:
    ar: دائرة الوجود في بيان المقام المحمود
    en: Da'irat al-Wujud fi Bayan al-Maqam al-Mahmud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/386
      for:
        - name
        - author
    - work: idah
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nafis-ala-sharh-salawat-ibn-idris
  name:
    ar: الدر النفيس على شرح صلوات ابن إدريس
    en: al-Durr al-Nafis ala Sharh Salawat Ibn Idris
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/386
      for:
        - author
      says:
        name: الدر النفيس شرح صلوات ابن إدريس
    - work: idah
      at: 1/454
      for:
        - name
        - author
  review:
    status: model-labelled
