id: abu-al-fath-al-abbasi
name:
  ar: أبو الفتح العباسي
  en: Abu al-Fath al-Abbasi
died: 963
prominence: 2
aliases:
  known-as:
    - عبد الرحيم العباسي
  full:
    - عبد الرحيم بن عبد الرحمن بن أحمد
ids:
  shamela: 889
  openiti: 0963CabdRahmanAbuFathCabbasi
  tdv: abbasi-abdurrahim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
