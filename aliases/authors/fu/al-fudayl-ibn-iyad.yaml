id: al-fudayl-ibn-iyad
name:
  ar: الفضيل بن عياض
  en: al-Fudayl ibn Iyad
  translit: al-Fuḍayl ibn ʻIyāḍ
died: 187
prominence: 4
fields:
  - ascetic
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - الفضيل بن عياض بن مسعود
  kunya:
    - أبو علي
  nisba:
    - التميمي
ids:
  tdv: fudayl-b-iyaz
sources:
  - work: taqrib
    at: "5431"
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: fudayl-b-iyaz
    for:
      - name
      - died
review:
  status: model-labelled
