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
  - work: kahhala
    at: 13/111
    for:
      - name
      - died
  - work: hadiyya
    at: 2/497
    for:
      - name
      - died
  - work: tdv
    at: nimetullah-b-mahmud
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
