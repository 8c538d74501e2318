id: sudayf-ibn-maymun
name:
  ar: سديف بن ميمون
  en: Sudayf ibn Maymun
died: 146
prominence: 1
fields:
  - poet
regions:
  - hijaz
aliases:
  nisba:
    - المكي
ids:
  tdv: sudeyf-b-meymun
sources:
  - work: tdv
    at: sudeyf-b-meymun
    for:
      - name
      - died
review:
  status: model-labelled
