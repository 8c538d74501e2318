- id: al-iktifa-al-kalai
  name:
    ar: الاكتفا بما تضمنه من مغازي رسول الله والثلاثة الخلفا
    en: al-Iktifa
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - الاكتفاء
  editions:
    - shamela: 9770
  review:
    status: model-labelled
