id: muhammad-ibn-abd-al-wahhab-al-ghassani
name:
  ar: محمد بن عبد الوهاب الغساني
  en: Muhammad ibn Abd al-Wahhab al-Ghassani
  translit: Muḥammad ibn ʻAbd al-Wahhāb al-Ghassānī
died: 1119
prominence: 2
fields:
  - traveller
  - statesman
regions:
  - morocco
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - الأندلسي
    - الفاسي
ids:
  tdv: gassani-muhammed-b-abdulvehhab
sources:
  - work: tdv
    at: gassani-muhammed-b-abdulvehhab
    for:
      - name
      - died
review:
  status: model-labelled
