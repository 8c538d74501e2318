- id: al-hayda
  name:
    ar: الحيدة والاعتذار في الرد على من قال بخلق القرآن
    en: al-Hayda wa-l-I'tidhar
  attribution: disputed
  attribution_note: Al-Dhahabi and al-Subki rejected the attribution, which others accept.
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الحيدة
      - الحيدة والاعتذار
  editions:
    - shamela: 7610
      editor: علي بن محمد بن ناصر الفقيهي
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1423/2002
  ids:
    openiti: 0240IbnYahyaKinani.Hida
  sources:
    - work: hadiyya
      at: 1/576
      for:
        - author
    - work: ibn-al-nadim
      at: "236"
      for:
        - author
  review:
    status: model-labelled
