- id: kunuz-al-dhahab-fi-tarikh-halab
  name:
    ar: كنوز الذهب في تاريخ حلب
    en: Kunuz al-Dhahab fi Tarikh Halab
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 11786
      publisher: دار القلم
  ids:
    openiti: 0884AbuDharrSibtIbnCajami.KunuzDhahab
  review:
    status: model-labelled
