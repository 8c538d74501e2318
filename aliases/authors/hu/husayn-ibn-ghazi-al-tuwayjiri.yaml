id: husayn-ibn-ghazi-al-tuwayjiri
name:
  ar: حسين بن غازي التويجري
  en: Husayn ibn Ghazi al-Tuwayjiri
prominence: 1
aliases:
  nisba:
    - التويجري
ids:
  shamela: 2854
review:
  status: model-labelled
