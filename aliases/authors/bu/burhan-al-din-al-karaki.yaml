id: burhan-al-din-al-karaki
name:
  ar: برهان الدين الكركي
  en: Burhan al-Din al-Karaki
  translit: Burhān al-Dīn al-Karakī
died: 853
prominence: 2
school: shafii
fields:
  - reciter
  - grammarian
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن موسى بن بلال
ids:
  tdv: kereki-burhaneddin
sources:
  - work: kahhala
    at: 1/118
    for:
      - name
      - died
  - work: hadiyya
    at: 1/20
    for:
      - name
      - died
  - work: tdv
    at: kereki-burhaneddin
    for:
      - name
      - died
review:
  status: model-labelled
