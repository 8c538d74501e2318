- id: shajarat-al-nur-al-zakiyya
  name:
    ar: شجرة النور الزكية في طبقات المالكية
    en: Shajarat al-Nur al-Zakiyya
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - شجرة النور الزكية
      - شجرة النور
  editions:
    - shamela: 7669
  review:
    status: model-labelled
