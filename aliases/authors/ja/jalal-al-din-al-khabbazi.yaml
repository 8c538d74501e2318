id: jalal-al-din-al-khabbazi
name:
  ar: جلال الدين الخبازي
  en: Jalal al-Din al-Khabbazi
  translit: Jalāl al-Dīn al-Khabbāzī
born: 629
died: 691
prominence: 2
school: hanafi
fields:
  - jurist
  - legal-theorist
regions:
  - syria
aliases:
  full:
    - عمر بن محمد بن عمر
  kunya:
    - أبو محمد
  nisba:
    - الخجندي
ids:
  tdv: habbazi
sources:
  - work: kahhala
    at: 7/315
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/787
    for:
      - name
      - died
  - work: tdv
    at: habbazi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
