id: muhammad-ahmad-al-mahdi
name:
  ar: محمد أحمد المهدي
  en: Muhammad Ahmad al-Mahdi
  translit: Muḥammad Aḥmad al-Mahdī
born: 1259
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
  - work: kahhala
    at: 8/284
    for:
      - name
      - born
      - died
  - work: tdv
    at: muhammed-ahmed-el-mehdi
    for:
      - name
      - died
review:
  status: model-labelled
