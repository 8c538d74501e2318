- id: al-hayda
  name:
    ar: الحيدة والاعتذار في الرد على من قال بخلق القرآن
    en: al-Hayda wa al-I'tidhar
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
  ids:
    openiti: 0240IbnYahyaKinani.Hida
  review:
    status: model-labelled
