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
  - work: kahhala
    at: 3/65
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/238
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-kadi-aclun-takiyyuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
