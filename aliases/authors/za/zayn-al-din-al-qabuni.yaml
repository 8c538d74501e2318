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
  - work: kahhala
    at: 5/137
    for:
      - name
      - died
  - work: hadiyya
    at: 1/532
    for:
      - name
      - died
  - work: zirikli
    at: القابوني
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
