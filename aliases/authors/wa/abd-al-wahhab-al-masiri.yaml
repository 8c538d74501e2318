id: abd-al-wahhab-al-masiri
name:
  ar: عبد الوهاب المسيري
  en: Abd al-Wahhab al-Masiri
  translit: ʻAbd al-Wahhāb al-Masīrī
born: 1357
died: 1429
prominence: 3
fields:
  - thinker
regions:
  - egypt
aliases:
  known-as:
    - المسيري
    - Elmessiri
  nisba:
    - المسيري
ids:
  shamela: 73
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
