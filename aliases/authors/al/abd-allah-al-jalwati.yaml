id: abd-allah-al-jalwati
name:
  ar: عبد الله الجلوتي
  en: Abd Allah al-Jalwati
died: 1164
prominence: 1
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - عبد الله بن عبد الرحمن بن موسى
  nisba:
    - الجلوتي
    - الرومي
sources:
  - work: kahhala
    at: 6/72
    for:
      - name
      - died
  - work: hadiyya
    at: 1/481
    for:
      - name
      - died
review:
  status: model-labelled
