id: abu-al-fadl-al-maydani
name:
  ar: أبو الفضل الميداني
  en: Abu al-Fadl al-Maydani
  translit: Abū al-Faḍl al-Maydānī
died: 518
prominence: 3
fields:
  - philologist
regions:
  - khurasan
teachers:
  - al-wahidi
aliases:
  known-as:
    - الميداني
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو الفضل
  nisba:
    - الميداني
    - النيسابوري
ids:
  shamela: 786
  openiti: 0518IbnMuhammadMaydaniNaysaburi
  viaf: "21042246"
  tdv: meydani-ahmed-b-muhammed
note: Philologist of Nishapur and collector of proverbs.
sources:
  - work: kahhala
    at: 2/63
    for:
      - name
      - died
  - work: hadiyya
    at: 1/82
    for:
      - name
      - died
  - work: zirikli
    at: أبو الفضل الميداني
    for:
      - name
      - died
  - work: tdv
    at: meydani-ahmed-b-muhammed
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
