id: sanai
name:
  ar: سنائي الغزنوي
  en: Sana'i al-Ghaznawi
  translit: Sanāʼī al-Ghaznawī
died: about 525
prominence: 3
regions:
  - khurasan
aliases:
  known-as:
    - سنائي
    - حكيم سنائي
  full:
    - مجدود بن آدم
  kunya:
    - أبو المجد
  nisba:
    - الغزنوي
ids:
  viaf: "197073975"
  tdv: senai
review:
  status: model-labelled
