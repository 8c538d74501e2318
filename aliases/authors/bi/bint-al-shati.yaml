id: bint-al-shati
name:
  ar: عائشة عبد الرحمن بنت الشاطئ
  en: A'isha Abd al-Rahman Bint al-Shati
  translit: ʻĀʼishah ʻAbd al-Raḥmān Bint al-Shāṭiʼ
born: 1331
died: 1419
prominence: 3
tradition: sunni
fields:
  - litterateur
  - exegete
regions:
  - egypt
aliases:
  known-as:
    - بنت الشاطئ
    - عائشة عبد الرحمن
  full:
    - عائشة بنت محمد علي عبد الرحمن
ids:
  shamela: 1179
  lc: n79045867
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
