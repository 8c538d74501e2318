- id: hadith-sufyan-ibn-uyayna
  name:
    ar: حديث سفيان بن عيينة
    en: Hadith Sufyan ibn Uyayna
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26337
  review:
    status: model-labelled
