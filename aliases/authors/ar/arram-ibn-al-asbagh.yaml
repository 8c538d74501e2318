id: arram-ibn-al-asbagh
name:
  ar: عرام بن الأصبغ
  en: Arram ibn al-Asbagh
died: about 275
prominence: 1
aliases:
  nisba:
    - السلمي
ids:
  shamela: 1133
sources:
  - work: kahhala
    at: 6/275
    for:
      - name
    says:
      died: 275
  - work: shamela
    for:
      - died
review:
  status: model-labelled
