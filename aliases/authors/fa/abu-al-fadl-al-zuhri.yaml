id: abu-al-fadl-al-zuhri
name:
  ar: أبو الفضل الزهري
  en: Abu al-Fadl al-Zuhri
died: 381
prominence: 1
aliases:
  full:
    - عبيد الله بن عبد الرحمن بن محمد بن عبيد الله
  kunya:
    - أبو الفضل
  nisba:
    - الزهري
    - العوفي
    - البغدادي
ids:
  shamela: 413
  openiti: 0381IbnCabdRahmanZuhri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
