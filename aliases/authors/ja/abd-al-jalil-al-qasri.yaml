id: abd-al-jalil-al-qasri
name:
  ar: عبد الجليل القصري
  en: Abd al-Jalil al-Qasri
  translit: ʻAbd al-Jalīl al-Qaṣrī
died: 608
prominence: 2
fields:
  - sufi
  - exegete
regions:
  - morocco
aliases:
  full:
    - عبد الجليل بن موسى بن عبد الجليل
  kunya:
    - أبو محمد
  nisba:
    - الأنصاري
ids:
  tdv: kasri-abdulcelil-b-musa
sources:
  - work: kahhala
    at: 5/83
    for:
      - name
      - died
  - work: tdv
    at: kasri-abdulcelil-b-musa
    for:
      - name
      - died
review:
  status: model-labelled
