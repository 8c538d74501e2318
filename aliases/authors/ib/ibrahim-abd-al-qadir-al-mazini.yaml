id: ibrahim-abd-al-qadir-al-mazini
name:
  ar: إبراهيم عبد القادر المازني
  en: Ibrahim Abd al-Qadir al-Mazini
  translit: Ibrāhīm ʻAbd al-Qādir al-Māzinī
born: 1308
died: 1368
prominence: 3
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن محمد بن عبد القادر
ids:
  openiti: 1368IbrahimCabdQadirMazini
  tdv: mazini-ibrahim-abdulkadir
sources:
  - work: kahhala
    at: 1/99
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: mazini-ibrahim-abdulkadir
    for:
      - name
review:
  status: model-labelled
