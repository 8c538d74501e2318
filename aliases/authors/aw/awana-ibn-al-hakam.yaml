id: awana-ibn-al-hakam
name:
  ar: عوانة بن الحكم
  en: Awana ibn al-Hakam
  translit: ʻAwānah ibn al-Ḥakam
died: 147
prominence: 2
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - عوانة بن الحكم بن عوانة
  kunya:
    - أبو الحكم
  nisba:
    - الكلبي
    - الكوفي
ids:
  tdv: avane-b-hakem
sources:
  - work: kahhala
    at: 8/14
    for:
      - name
      - died
  - work: hadiyya
    at: 1/804
    for:
      - name
      - died
  - work: tdv
    at: avane-b-hakem
    for:
      - name
      - died
review:
  status: model-labelled
