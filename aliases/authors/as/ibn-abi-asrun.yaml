id: ibn-abi-asrun
name:
  ar: ابن أبي عصرون
  en: Ibn Abi Asrun
  translit: Ibn Abī ʻAṣrūn
born: 492
died: 585
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الله بن محمد بن هبة الله
  kunya:
    - أبو سعد
  laqab:
    - شرف الدين
  nisba:
    - التميمي
    - الموصلي
ids:
  tdv: ibn-ebu-asrun
sources:
  - work: kahhala
    at: 6/143
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/457
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebu-asrun
    for:
      - name
      - died
review:
  status: model-labelled
