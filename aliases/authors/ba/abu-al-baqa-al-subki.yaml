id: abu-al-baqa-al-subki
name:
  ar: أبو البقاء السبكي
  en: Abu al-Baqa al-Subki
  translit: Abū al-Baqāʼ al-Subkī
died: 777
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
  - syria
aliases:
  full:
    - محمد بن عبد البر بن يحيى
  laqab:
    - بهاء الدين
ids:
  tdv: ibn-abdulber-es-subki
sources:
  - work: kahhala
    at: 10/125
    for:
      - name
      - died
  - work: hadiyya
    at: 2/169
    for:
      - name
      - died
  - work: tdv
    at: ibn-abdulber-es-subki
    for:
      - name
      - died
review:
  status: model-labelled
