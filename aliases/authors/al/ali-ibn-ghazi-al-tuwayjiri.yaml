id: ali-ibn-ghazi-al-tuwayjiri
name:
  ar: علي بن غازي التويجري
  en: Ali ibn Ghazi al-Tuwayjiri
prominence: 1
aliases:
  nisba:
    - التويجري
ids:
  shamela: 2430
review:
  status: model-labelled
