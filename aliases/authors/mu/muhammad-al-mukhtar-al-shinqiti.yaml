id: muhammad-al-mukhtar-al-shinqiti
name:
  ar: محمد بن محمد المختار الشنقيطي
  en: Muhammad ibn Muhammad al-Mukhtar al-Shinqiti
  translit: Muḥammad ibn Muḥammad al-Mukhtār al-Shinqīṭī
born: about 1381
prominence: 3
tradition: sunni
fields:
  - jurist
regions:
  - hijaz
aliases:
  nisba:
    - الشنقيطي
    - الجكني
ids:
  shamela: 1025
note: Jurist and teacher in Medina, not the author of Adwa al-Bayan.
review:
  status: model-labelled
