id: muhammad-ibn-al-tayyib-al-qadiri
name:
  ar: محمد بن الطيب القادري
  en: Muhammad ibn al-Tayyib al-Qadiri
  translit: Muḥammad ibn al-Ṭayyib al-Qādirī
died: 1187
prominence: 2
fields:
  - historian
regions:
  - morocco
aliases:
  full:
    - محمد بن الطيب بن عبد السلام
  kunya:
    - أبو عبد الله
  nisba:
    - الحسني
    - الفاسي
ids:
  tdv: kadiri-muhammed-b-tayyib
sources:
  - work: kahhala
    at: 10/109
    for:
      - name
      - died
  - work: tdv
    at: kadiri-muhammed-b-tayyib
    for:
      - name
      - died
review:
  status: model-labelled
