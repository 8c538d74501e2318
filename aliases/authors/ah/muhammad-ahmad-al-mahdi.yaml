id: muhammad-ahmad-al-mahdi
name:
  ar: محمد أحمد المهدي
  en: Muhammad Ahmad al-Mahdi
  translit: Muḥammad Aḥmad al-Mahdī
died: 1302
prominence: 3
regions:
  - sub-saharan-africa
aliases:
  known-as:
    - المهدي السوداني
ids:
  viaf: "70287745"
  tdv: muhammed-ahmed-el-mehdi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
