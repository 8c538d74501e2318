id: nimat-allah-al-nakhjuwani
name:
  ar: نعمة الله النخجواني
  en: Ni'mat Allah al-Nakhjuwani
died: 920
prominence: 1
aliases:
  full:
    - نعمة الله بن محمود
  nisba:
    - النخجواني
ids:
  shamela: 1331
  openiti: 0920IbnMahmudNakhjawani
  tdv: nimetullah-b-mahmud
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
