id: ruhi-al-khalidi
name:
  ar: روحي الخالدي
  en: Ruhi al-Khalidi
  translit: Rūḥī al-Khālidī
born: 1281
died: 1331
prominence: 2
fields:
  - litterateur
  - statesman
regions:
  - palestine
aliases:
  full:
    - محمد روحي بن محمد ياسين بن محمد علي
ids:
  openiti: 1331RuhiKhalidi
  tdv: halidi-ruhi
sources:
  - work: kahhala
    at: 4/174
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1331RuhiKhalidi
    for:
      - name
      - died
  - work: tdv
    at: halidi-ruhi
    for:
      - name
review:
  status: model-labelled
