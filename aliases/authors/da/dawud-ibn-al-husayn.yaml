id: dawud-ibn-al-husayn
name:
  ar: داود بن الحصين
  en: Dawud ibn al-Husayn
died: 135
prominence: 1
fields:
  - traditionist
regions:
  - hijaz
aliases:
  kunya:
    - أبو سليمان
  nisba:
    - المدني
ids:
  tdv: davud-b-husayn
sources:
  - work: tdv
    at: davud-b-husayn
    for:
      - name
      - died
review:
  status: model-labelled
