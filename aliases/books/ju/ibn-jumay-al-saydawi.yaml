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
      year: 1405
  ids:
    openiti: 0402MuhammadSaydawi.MucjamShuyukh
  sources:
    - work: kashf
      at: 2/1737
      for:
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: zirikli
      at: ابن جميع
      for:
        - author
  review:
    status: model-labelled
