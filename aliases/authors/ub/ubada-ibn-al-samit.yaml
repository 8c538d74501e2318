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
  kunya:
    - أبو الوليد
  nisba:
    - الأنصاري
ids:
  tdv: ubade-b-samit
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
