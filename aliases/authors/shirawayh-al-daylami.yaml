id: shirawayh-al-daylami
name:
  ar: الديلمي
  en: al-Daylami
died: 509
prominence: 3
aliases:
  full:
    - شيرويه بن شهردار بن شيرويه
  kunya:
    - أبو شجاع
  nisba:
    - الديلمي
    - الهمذاني
ids:
  shamela: 1672
  openiti: 0509IbnShahridarDaylami
review:
  status: model-labelled
