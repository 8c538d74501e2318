id: ahmad-ibn-ali-al-marwazi
name:
  ar: أحمد بن علي المروزي
  en: Ahmad ibn Ali al-Marwazi
died: 292
prominence: 1
aliases:
  known-as:
    - أبو بكر المروزي
  full:
    - أحمد بن علي بن سعيد بن إبراهيم
  kunya:
    - أبو بكر
  nisba:
    - المروزي
    - الأموي
ids:
  shamela: 296
  openiti: 0292IbnCaliMarwazi
  tdv: mervezi-ahmed-b-ali
sources:
  - work: kahhala
    at: 2/8
    for:
      - name
      - died
  - work: hadiyya
    at: 1/54
    for:
      - name
      - died
  - work: zirikli
    at: المروزي
    for:
      - name
      - died
  - work: taqrib
    at: "81"
    for:
      - name
      - died
  - work: tdv
    at: mervezi-ahmed-b-ali
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
