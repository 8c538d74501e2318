id: abd-allah-ibn-salim-al-basri
name:
  ar: عبد الله بن سالم البصري
  en: Abd Allah ibn Salim al-Basri
  translit: ʻAbd Allāh ibn Sālim al-Baṣrī
died: 1134
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن سالم بن محمد
  laqab:
    - جمال الدين
  nisba:
    - المكي
ids:
  openiti: 1134IbnSalimBasri
sources:
  - work: kahhala
    at: 6/56
    for:
      - name
      - died
  - work: hadiyya
    at: 1/480
    for:
      - name
      - died
  - work: openiti
    at: 1134IbnSalimBasri
    for:
      - name
      - died
  - work: fihrist
    at: person_2324975
    for:
      - name
review:
  status: model-labelled
