id: ibn-al-iflili
name:
  ar: ابن الإفليلي
  en: Ibn al-Iflili
born: 352
died: 441
prominence: 2
regions:
  - andalus
aliases:
  full:
    - إبراهيم بن محمد بن زكريا
  kunya:
    - أبو القاسم
  nisba:
    - الزهري
    - القرطبي
ids:
  shamela: 2343
  openiti: 0441IbnIflili
  tdv: iflili
sources:
  - work: kahhala
    at: 1/94
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/8
    for:
      - name
      - born
      - died
  - work: tdv
    at: iflili
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
