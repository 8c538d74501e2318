id: al-mubarak-ibn-al-mubarak-ibn-al-sabbagh
name:
  ar: المبارك بن المبارك ابن الصباغ
  en: al-Mubarak ibn al-Mubarak Ibn al-Sabbagh
died: 683
prominence: 1
fields:
  - physician
regions:
  - iraq
aliases:
  full:
    - المبارك بن المبارك بن عمر
  kunya:
    - أبو منصور
  laqab:
    - شمس الدين
sources:
  - work: kahhala
    at: 8/173
    for:
      - name
      - died
review:
  status: model-labelled
