id: burhan-al-din-al-hikri
name:
  ar: برهان الدين الحكري
  en: Burhan al-Din al-Hikri
died: 780
prominence: 1
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن عبد الله
  laqab:
    - برهان الدين
  nisba:
    - الحكري
    - المصري
sources:
  - work: kahhala
    at: 1/52
    for:
      - name
      - died
  - work: hadiyya
    at: 1/17
    for:
      - name
      - died
review:
  status: model-labelled
