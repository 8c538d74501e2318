id: ahmad-ibn-muhammad-al-ashari
name:
  ar: أحمد بن محمد الأشعري
  en: Ahmad ibn Muhammad al-Ash'ari
died: 600
prominence: 1
aliases:
  known-as:
    - أبو الحجاج الأشعري
  full:
    - أحمد بن محمد بن إبراهيم
  nisba:
    - الأشعري
ids:
  shamela: 456
sources:
  - work: kahhala
    at: 2/59
    for:
      - name
    says:
      died: about 550
  - work: hadiyya
    at: 1/85
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
