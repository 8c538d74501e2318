id: abd-allah-al-alawi-al-shinqiti
name:
  ar: عبد الله بن إبراهيم العلوي الشنقيطي
  en: Abd Allah ibn Ibrahim al-Alawi al-Shinqiti
died: 1233 or 1235
prominence: 2
school: maliki
aliases:
  known-as:
    - سيدي عبد الله ولد الحاج إبراهيم
  full:
    - عبد الله بن إبراهيم
  kunya:
    - أبو محمد
  nisba:
    - العلوي
    - الشنقيطي
    - المالكي
ids:
  shamela: 2872
  openiti: 1235IbnIbrahimShinqiti
sources:
  - work: kahhala
    at: 6/18
    for:
      - name
    says:
      died: 1230
  - work: hadiyya
    at: 1/491
    for:
      - name
      - school
review:
  status: model-labelled
