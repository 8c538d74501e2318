id: zayn-al-din-al-qabuni
name:
  ar: زين الدين القابوني
  en: Zayn al-Din al-Qabuni
died: 869
prominence: 1
aliases:
  full:
    - عبد الرحمن بن خليل بن سلامة
  nisba:
    - الأذرعي
    - القابوني
ids:
  shamela: 645
  openiti: 0869IbnKhalilZaynDinQabuni
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
