id: nasr-allah-ibn-al-kayyal
name:
  ar: نصر الله ابن الكيال
  en: Nasr Allah Ibn al-Kayyal
died: 586
prominence: 1
school: hanafi
fields:
  - reciter
  - jurist
regions:
  - iraq
aliases:
  full:
    - نصر الله بن علي بن منصور بن الكيال
  kunya:
    - أبو الفتح
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 13/98
    for:
      - name
      - died
      - school
review:
  status: model-labelled
