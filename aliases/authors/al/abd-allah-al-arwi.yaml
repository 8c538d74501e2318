id: abd-allah-al-arwi
name:
  ar: عبد الله العروي
  en: Abd Allah al-Arwi
  translit: ʻAbd Allāh al-ʻArwī
prominence: 3
fields:
  - historian
  - thinker
regions:
  - morocco
aliases:
  exonym:
    - Abdallah Laroui
review:
  status: model-labelled
