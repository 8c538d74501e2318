id: abu-al-abbas-al-mursi
name:
  ar: أبو العباس المرسي
  en: Abu al-Abbas al-Mursi
  translit: Abū al-ʻAbbās al-Mursī
died: 685 or 686
prominence: 3
regions:
  - egypt
teachers:
  - abu-al-hasan-al-shadhili
aliases:
  full:
    - أحمد بن عمر
ids:
  tdv: mursi
review:
  status: model-labelled
