id: abu-al-abbas-al-nayrizi
name:
  ar: أبو العباس النيريزي
  en: Abu al-Abbas al-Nayrizi
  translit: Abū al-ʻAbbās al-Nayrīzī
died: about 310
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iraq
aliases:
  full:
    - الفضل بن حاتم
ids:
  openiti: 0310AbuCabbasNayrizi
  tdv: neyrizi
sources:
  - work: openiti
    at: 0310AbuCabbasNayrizi
    for:
      - name
  - work: tdv
    at: neyrizi
    for:
      - name
  - work: kahhala
    at: 8/66
    for:
      - name
    says:
      died: 290
  - work: hadiyya
    at: 1/819
    for:
      - name
review:
  status: model-labelled
