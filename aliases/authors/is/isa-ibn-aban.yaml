id: isa-ibn-aban
name:
  ar: عيسى بن أبان
  en: Isa ibn Aban
  translit: ʻĪsá ibn Abān
died: 221 or 220
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عيسى بن أبان بن صدقة
  kunya:
    - أبو موسى
ids:
  tdv: isa-b-eban
sources:
  - work: kahhala
    at: 8/18
    for:
      - name
    says:
      died: 220
  - work: hadiyya
    at: 1/806
    for:
      - name
    says:
      died: 220
  - work: tdv
    at: isa-b-eban
    for:
      - name
    says:
      died: 221
review:
  status: model-labelled
