id: ubada-ibn-al-samit
name:
  ar: عبادة بن الصامت
  en: Ubada ibn al-Samit
  translit: ʻUbādah ibn al-Ṣāmit
died: 34
prominence: 3
regions:
  - hijaz
  - palestine
aliases:
  full:
    - عبادة بن الصامت بن قيس
  kunya:
    - أبو الوليد
  nisba:
    - الأنصاري
ids:
  tdv: ubade-b-samit
sources:
  - work: taqrib
    at: "3157"
    for:
      - name
      - aliases
  - work: tdv
    at: ubade-b-samit
    for:
      - name
      - died
review:
  status: model-labelled
