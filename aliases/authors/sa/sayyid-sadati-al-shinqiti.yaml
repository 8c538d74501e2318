id: sayyid-sadati-al-shinqiti
name:
  ar: سيد ساداتي الشنقيطي
  en: Sayyid Sadati al-Shinqiti
died: 1440
prominence: 1
ids:
  shamela: 1809
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
