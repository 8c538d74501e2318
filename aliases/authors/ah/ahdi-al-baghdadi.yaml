id: ahdi-al-baghdadi
name:
  ar: عهدي البغدادي
  en: Ahdi al-Baghdadi
died: 1002
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - أحمد بن شمسي
  regional:
    - Bağdatlı Ahdî
ids:
  tdv: ahdi
sources:
  - work: tdv
    at: ahdi
    for:
      - name
      - died
review:
  status: model-labelled
