id: burhan-al-din-al-safaqusi
name:
  ar: برهان الدين السفاقسي
  en: Burhan al-Din al-Safaqusi
died: 742
prominence: 1
school: maliki
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم
  kunya:
    - أبو إسحاق
  nisba:
    - القيسي
    - السفاقسي
ids:
  shamela: 2506
  openiti: 0742IbnMuhammadBurhanDinSafaqsi
  tdv: sefakusi
sources:
  - work: kahhala
    at: 1/82
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/15
    for:
      - name
      - died
      - school
  - work: tdv
    at: sefakusi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
