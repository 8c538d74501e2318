id: abd-allah-al-shamrani
name:
  ar: عبد الله الشمراني
  en: Abd Allah al-Shamrani
prominence: 1
ids:
  shamela: 317
review:
  status: model-labelled
