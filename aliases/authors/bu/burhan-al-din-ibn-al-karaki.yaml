id: burhan-al-din-ibn-al-karaki
name:
  ar: برهان الدين ابن الكركي
  en: Burhan al-Din Ibn al-Karaki
  translit: Burhān al-Dīn Ibn al-Karakī
born: 835
died: 922
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن الكركي
  full:
    - إبراهيم بن عبد الرحمن بن محمد
  nisba:
    - القاهري
ids:
  tdv: ibnul-kereki
sources:
  - work: kahhala
    at: 1/46
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/25
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-kereki
    for:
      - name
      - died
review:
  status: model-labelled
