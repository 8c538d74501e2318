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
  - work: kahhala
    at: 5/205
    for:
      - name
      - died
  - work: hadiyya
    at: 1/563
    for:
      - name
      - died
  - work: tdv
    at: abbasi-abdurrahim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
