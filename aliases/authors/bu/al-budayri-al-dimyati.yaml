id: al-budayri-al-dimyati
name:
  ar: البديري الدمياطي
  en: al-Budayri al-Dimyati
died: 1140
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن محمد بن محمد بن أحمد
  kunya:
    - أبو حامد
ids:
  shamela: 2190
  openiti: 1140IbnMuhammadDimyatiShafici
sources:
  - work: kahhala
    at: 11/264
    for:
      - name
      - school
    says:
      died: 1131
  - work: hadiyya
    at: 2/319
    for:
      - name
      - died
      - school
  - work: zirikli
    at: البديري
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
