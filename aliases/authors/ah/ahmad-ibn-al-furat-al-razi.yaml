id: ahmad-ibn-al-furat-al-razi
name:
  ar: أحمد بن الفرات الرازي
  en: Ahmad ibn al-Furat al-Razi
died: 258
prominence: 2
regions:
  - iran
aliases:
  known-as:
    - أبو مسعود الرازي
  full:
    - أحمد بن الفرات بن خالد
  kunya:
    - أبو مسعود
  nisba:
    - الضبي
    - الرازي
ids:
  shamela: 1856
  openiti: 0258AhmadIbnFurat
  tdv: ibnul-furat-ahmed
sources:
  - work: kahhala
    at: 2/45
    for:
      - name
      - died
  - work: hadiyya
    at: 1/49
    for:
      - name
      - died
  - work: zirikli
    at: ابن الفرات
    for:
      - name
      - died
  - work: taqrib
    at: "88"
    for:
      - name
      - died
  - work: tdv
    at: ibnul-furat-ahmed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
