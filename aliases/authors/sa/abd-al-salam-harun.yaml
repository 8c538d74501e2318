id: abd-al-salam-harun
name:
  ar: عبد السلام هارون
  en: Abd al-Salam Harun
  translit: ʻAbd al-Salām Hārūn
born: 1327
died: 1408
prominence: 3
fields:
  - philologist
regions:
  - egypt
aliases:
  full:
    - عبد السلام محمد هارون
ids:
  shamela: 664
  openiti: 1408CabdSalamHarun
  tdv: harun-abdusselam-muhammed
sources:
  - work: takmila
    at: "292"
    for:
      - name
      - born
      - died
  - work: tdv
    at: harun-abdusselam-muhammed
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
