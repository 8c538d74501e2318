- id: mujam-al-shuyukh-ibn-jumay-al-saydawi
  name:
    ar: معجم الشيوخ
    en: Mu'jam al-Shuyukh
  genres:
    - biography
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - معجم ابن جميع
  editions:
    - shamela: 13177
      editor: عمر عبد السلام تدمري
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0402MuhammadSaydawi.MucjamShuyukh
  review:
    status: model-labelled
