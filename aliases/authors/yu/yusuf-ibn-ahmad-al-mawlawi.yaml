id: yusuf-ibn-ahmad-al-mawlawi
name:
  ar: يوسف بن أحمد المولوي
  en: Yusuf ibn Ahmad al-Mawlawi
  translit: Yūsuf ibn Aḥmad al-Mawlawī
died: 1232
prominence: 1
fields:
  - sufi
regions:
  - anatolia
sources:
  - work: kahhala
    at: 13/271
    for:
      - name
      - died
review:
  status: model-labelled
