id: ibn-bassam-al-muhtasib
name:
  ar: ابن بسام المحتسب
  en: Ibn Bassam al-Muhtasib
died: about 626
prominence: 1
aliases:
  full:
    - محمد بن أحمد بن بسام
ids:
  shamela: 2922
  openiti: 0626IbnBassamMuhtasib
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
