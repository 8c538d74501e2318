id: hammad-ibn-abi-sulayman
name:
  ar: حماد بن أبي سليمان
  en: Hammad ibn Abi Sulayman
  translit: Ḥammād ibn Abī Sulaymān
died: 120
prominence: 3
regions:
  - iraq
teachers:
  - ibrahim-al-nakhai
aliases:
  nisba:
    - الكوفي
ids:
  tdv: hammad-b-ebu-suleyman
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
