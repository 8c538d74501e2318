id: jamil-sidqi-al-zahawi
name:
  ar: جميل صدقي الزهاوي
  en: Jamil Sidqi al-Zahawi
  translit: Jamīl Ṣidqī al-Zahāwī
born: 1279
died: 1354
prominence: 3
fields:
  - poet
regions:
  - iraq
sources:
  - work: kahhala
    at: 9/160
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 3/159
    for:
      - name
      - born
      - died
review:
  status: model-labelled
