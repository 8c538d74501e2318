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
        - author
    - work: idah
      at: 1/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalimat-al-jud-fi-al-qawl-bi-wahdat-al-wujud
  name:
    ar: كلمة الجود في القول بوحدة الوجود
    en: Kalimat al-Jud fi al-Qawl bi-Wahdat al-Wujud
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
      at: 2/379
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalima-al-wusta-fi-sharh-hikam-ibn-ata
  name:
    ar: الكلمة الوسطى في شرح حكم ابن عطا
    en: al-Kalima al-Wusta fi Sharh Hikam Ibn Ata
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-hikam-al-ataiyya
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
    - work: idah
      at: 2/380
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kanz-al-asna
  name:
    ar: الكنز الأسنى في الصلاة والسلام على الذات المكملة الحسنى
    en: al-Kanz al-Asna fi al-Salat wa-l-Salam ala al-Dhat al-Mukammala al-Husna
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
    - work: idah
      at: 2/383
      for:
        - name
        - author
  review:
    status: model-labelled
