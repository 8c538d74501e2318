id: ismail-al-najrani
name:
  ar: إسماعيل النجراني
  en: Isma'il al-Najrani
died: 794
prominence: 1
fields:
  - grammarian
regions:
  - yemen
aliases:
  full:
    - إسماعيل بن إبراهيم بن عطية
sources:
  - work: kahhala
    at: 2/255
    for:
      - name
      - died
review:
  status: model-labelled
