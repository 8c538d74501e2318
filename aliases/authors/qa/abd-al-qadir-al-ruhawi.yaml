id: abd-al-qadir-al-ruhawi
name:
  ar: عبد القادر الرهاوي
  en: Abd al-Qadir al-Ruhawi
  translit: ʻAbd al-Qādir al-Ruhāwī
born: 536
died: 612
prominence: 2
school: hanbali
fields:
  - traditionist
regions:
  - jazira
aliases:
  full:
    - عبد القادر بن عبد الله
  kunya:
    - أبو محمد
ids:
  openiti: 0612AbuMuhammadRuhawiHanbali
  tdv: ruhavi
sources:
  - work: kahhala
    at: 5/292
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/596
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0612AbuMuhammadRuhawiHanbali
    for:
      - name
      - died
  - work: tdv
    at: ruhavi
    for:
      - name
      - died
review:
  status: model-labelled
