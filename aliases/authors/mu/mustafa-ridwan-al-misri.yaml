id: mustafa-ridwan-al-misri
name:
  ar: مصطفى رضوان المصري
  en: Mustafa Ridwan al-Misri
died: 1305
prominence: 1
fields:
  - logician
regions:
  - egypt
aliases:
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 12/251
    for:
      - name
      - died
review:
  status: model-labelled
