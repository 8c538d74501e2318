id: umara-ibn-aqil
name:
  ar: عمارة بن عقيل
  en: Umara ibn Aqil
died: 239
prominence: 1
aliases:
  full:
    - عمارة بن عقيل بن بلال بن جرير
ids:
  shamela: 3017
  openiti: 0239CumaraIbnCaqil
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
