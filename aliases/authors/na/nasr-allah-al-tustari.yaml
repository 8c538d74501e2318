id: nasr-allah-al-tustari
name:
  ar: نصر الله التستري
  en: Nasr Allah al-Tustari
  translit: Naṣr Allāh al-Tustarī
born: 733
died: 812
prominence: 2
school: hanbali
fields:
  - jurist
  - traditionist
regions:
  - iraq
  - egypt
aliases:
  full:
    - نصر الله بن أحمد بن محمد
  kunya:
    - أبو الفتح
  laqab:
    - جلال الدين
  nisba:
    - البغدادي
ids:
  tdv: tusteri-nasrullah-b-ahmed
sources:
  - work: kahhala
    at: 13/94
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/493
    for:
      - name
      - born
      - died
  - work: tdv
    at: tusteri-nasrullah-b-ahmed
    for:
      - name
      - born
      - died
review:
  status: model-labelled
