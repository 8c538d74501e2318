- id: al-mara-al-arabiyya-fi-jahiliyyatiha-wa-islamiha
  name:
    ar: المرأة العربية في جاهليتها وإسلامها
    en: al-Mar'a al-Arabiyya fi Jahiliyyatiha wa-Islamiha
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 37059
  review:
    status: model-labelled
