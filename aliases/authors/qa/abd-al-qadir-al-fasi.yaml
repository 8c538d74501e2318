id: abd-al-qadir-al-fasi
name:
  ar: عبد القادر الفاسي
  en: Abd al-Qadir al-Fasi
  translit: ʻAbd al-Qādir al-Fāsī
born: 1007
died: 1091
prominence: 2
school: maliki
fields:
  - jurist
  - sufi
regions:
  - morocco
aliases:
  full:
    - عبد القادر بن علي بن يوسف
  kunya:
    - أبو السعود
  nisba:
    - الفهري
ids:
  tdv: fasi-abdulkadir-b-ali
sources:
  - work: kahhala
    at: 5/295
    for:
      - name
      - born
      - died
  - work: tdv
    at: fasi-abdulkadir-b-ali
    for:
      - name
      - died
review:
  status: model-labelled
