id: abd-allah-al-mamaqani
name:
  ar: عبد الله المامقاني
  en: Abd Allah al-Mamaqani
died: 1351
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
review:
  status: model-labelled
