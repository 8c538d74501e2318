id: abd-al-salam-harun
name:
  ar: عبد السلام هارون
  en: Abd al-Salam Harun
  translit: ʻAbd al-Salām Hārūn
died: 1408
prominence: 3
regions:
  - egypt
aliases:
  full:
    - عبد السلام محمد هارون
ids:
  shamela: 664
  openiti: 1408CabdSalamHarun
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
