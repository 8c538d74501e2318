id: muhammad-ibn-ahmad-al-tamimi-al-darimi
name:
  ar: محمد بن أحمد التميمي الدارمي
  en: Muhammad ibn Ahmad al-Tamimi al-Darimi
died: 378
prominence: 1
aliases:
  full:
    - محمد بن أحمد بن عبد المغيث
  nisba:
    - التميمي
    - الدارمي
ids:
  shamela: 1228
  openiti: 0378IbnAhmadDarimi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
