id: taqi-al-din-ibn-qadi-ajlun
name:
  ar: تقي الدين ابن قاضي عجلون
  en: Taqi al-Din Ibn Qadi Ajlun
died: 928
prominence: 1
school: shafii
aliases:
  full:
    - أبو بكر بن عبد الله بن عبد الرحمن
  nisba:
    - الدمشقي
ids:
  shamela: 3023
  openiti: 0928IbnQadiCajlun
  tdv: ibn-kadi-aclun-takiyyuddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
