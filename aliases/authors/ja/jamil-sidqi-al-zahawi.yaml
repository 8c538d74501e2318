id: jamil-sidqi-al-zahawi
name:
  ar: جميل صدقي الزهاوي
  en: Jamil Sidqi al-Zahawi
  translit: Jamīl Ṣidqī al-Zahāwī
died: 1354
prominence: 3
regions:
  - iraq
review:
  status: model-labelled
