id: abd-allah-al-baradduni
name:
  ar: عبد الله البردوني
  en: Abd Allah al-Baradduni
  translit: ʻAbd Allāh al-Baraddūnī
died: 1420
prominence: 3
fields:
  - poet
regions:
  - yemen
review:
  status: model-labelled
