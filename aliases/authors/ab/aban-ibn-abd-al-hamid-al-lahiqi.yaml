id: aban-ibn-abd-al-hamid-al-lahiqi
name:
  ar: أبان بن عبد الحميد اللاحقي
  en: Aban ibn Abd al-Hamid al-Lahiqi
died: about 200
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - أبان اللاحقي
  full:
    - أبان بن عبد الحميد بن لاحق
  nisba:
    - اللاحقي
    - الرقاشي
ids:
  tdv: eban-b-abdulhamid
sources:
  - work: tdv
    at: eban-b-abdulhamid
    for:
      - name
review:
  status: model-labelled
