id: abd-al-qadir-ibn-habib-allah-al-sindi
name:
  ar: عبد القادر بن حبيب الله السندي
  en: Abd al-Qadir ibn Habib Allah al-Sindi
died: 1418
prominence: 1
ids:
  shamela: 1815
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
