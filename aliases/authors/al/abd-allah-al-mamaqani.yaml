id: abd-allah-al-mamaqani
name:
  ar: عبد الله المامقاني
  en: Abd Allah al-Mamaqani
born: 1290
died: 1351
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - عبد الله بن محمد حسن
sources:
  - work: kahhala
    at: 6/116
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
