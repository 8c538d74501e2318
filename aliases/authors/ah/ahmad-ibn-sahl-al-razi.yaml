id: ahmad-ibn-sahl-al-razi
name:
  ar: أحمد بن سهل الرازي
  en: Ahmad ibn Sahl al-Razi
died: about 325
prominence: 1
tradition: zaydi
aliases:
  full:
    - أحمد بن سهل
  nisba:
    - الرازي
ids:
  shamela: 2598
  openiti: 0325IbnSahlRazi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
