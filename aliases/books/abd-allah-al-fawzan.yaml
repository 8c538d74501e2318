- id: minhat-al-allam
  name:
    ar: منحة العلام في شرح بلوغ المرام
    en: Minhat al-Allam
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - منحة العلام
  editions:
    - shamela: 690
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled
