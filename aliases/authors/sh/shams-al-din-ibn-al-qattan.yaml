id: shams-al-din-ibn-al-qattan
name:
  ar: شمس الدين ابن القطان
  en: Shams al-Din Ibn al-Qattan
  translit: Shams al-Dīn Ibn al-Qaṭṭān
died: 813
prominence: 2
school: shafii
fields:
  - reciter
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن علي بن محمد بن عمر
  nisba:
    - السمنودي
    - المصري
ids:
  openiti: 0813QattanCasqalani
  tdv: ibnul-kattan-es-semennudi
sources:
  - work: kahhala
    at: 11/57
    for:
      - name
      - died
  - work: hadiyya
    at: 2/180
    for:
      - name
      - died
  - work: openiti
    at: 0813QattanCasqalani
    for:
      - name
      - died
  - work: tdv
    at: ibnul-kattan-es-semennudi
    for:
      - name
      - died
review:
  status: model-labelled
