id: adi-ibn-musafir
name:
  ar: عدي بن مسافر
  en: Adi ibn Musafir
  translit: ʻAdī ibn Musāfir
died: 557 or 558
prominence: 2
fields:
  - sufi
regions:
  - jazira
aliases:
  full:
    - عدي بن مسافر بن إسماعيل
  nisba:
    - الهكاري
ids:
  tdv: adi-b-musafir
sources:
  - work: kahhala
    at: 6/275
    for:
      - name
    says:
      died: 558
  - work: tdv
    at: adi-b-musafir
    for:
      - name
    says:
      died: 557
review:
  status: model-labelled
