id: hammad-ibn-abi-sulayman
name:
  ar: حماد بن أبي سليمان
  en: Hammad ibn Abi Sulayman
  translit: Ḥammād ibn Abī Sulaymān
died: 120
prominence: 3
fields:
  - jurist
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
  - work: taqrib
    at: "1500"
    for:
      - name
  - work: tdv
    at: hammad-b-ebu-suleyman
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
