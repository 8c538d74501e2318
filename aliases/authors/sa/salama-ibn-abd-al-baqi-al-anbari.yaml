id: salama-ibn-abd-al-baqi-al-anbari
name:
  ar: سلامة بن عبد الباقي الأنباري
  en: Salama ibn Abd al-Baqi al-Anbari
born: 503
died: 590
prominence: 1
fields:
  - reciter
  - grammarian
regions:
  - egypt
aliases:
  full:
    - سلامة بن عبد الباقي بن سلامة
  kunya:
    - أبو الخير
  nisba:
    - الأنباري
sources:
  - work: kahhala
    at: 4/236
    for:
      - name
      - born
      - died
review:
  status: model-labelled
