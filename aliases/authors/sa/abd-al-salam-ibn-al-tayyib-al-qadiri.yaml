id: abd-al-salam-ibn-al-tayyib-al-qadiri
name:
  ar: عبد السلام بن الطيب القادري
  en: Abd al-Salam ibn al-Tayyib al-Qadiri
  translit: ʻAbd al-Salām ibn al-Ṭayyib al-Qādirī
born: 1058
died: 1110
prominence: 2
school: maliki
fields:
  - genealogist
regions:
  - morocco
aliases:
  full:
    - عبد السلام بن الطيب بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الحسني
    - الفاسي
ids:
  openiti: 1110CabdSalamQadiri
  tdv: kadiri-abdusselam-b-tayyib
sources:
  - work: kahhala
    at: 5/225
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/572
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1110CabdSalamQadiri
    for:
      - name
      - died
  - work: tdv
    at: kadiri-abdusselam-b-tayyib
    for:
      - name
      - died
review:
  status: model-labelled
