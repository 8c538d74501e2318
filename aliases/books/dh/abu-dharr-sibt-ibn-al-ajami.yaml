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
      place: حلب
      year: 1417
      volumes: 2
  ids:
    openiti: 0884AbuDharrSibtIbnCajami.KunuzDhahab
  sources:
    - work: kashf
      at: 1/249
      for:
        - name
        - author
    - work: hadiyya
      at: 1/134
      for:
        - name
        - author
    - work: zirikli
      at: أحمد أبو ذر
      for:
        - name
        - author
  review:
    status: model-labelled
