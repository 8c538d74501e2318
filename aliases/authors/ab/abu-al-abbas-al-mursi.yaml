id: abu-al-abbas-al-mursi
name:
  ar: أبو العباس المرسي
  en: Abu al-Abbas al-Mursi
  translit: Abū al-ʻAbbās al-Mursī
died: 685 or 686
prominence: 3
fields:
  - sufi
regions:
  - egypt
teachers:
  - abu-al-hasan-al-shadhili
aliases:
  full:
    - أحمد بن عمر
ids:
  tdv: mursi
sources:
  - work: tdv
    at: mursi
    says:
      died: 685
review:
  status: model-labelled
