id: al-fudayl-ibn-iyad
name:
  ar: الفضيل بن عياض
  en: al-Fudayl ibn Iyad
  translit: al-Fuḍayl ibn ʻIyāḍ
died: 187
prominence: 4
regions:
  - hijaz
aliases:
  kunya:
    - أبو علي
  nisba:
    - التميمي
ids:
  tdv: fudayl-b-iyaz
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
