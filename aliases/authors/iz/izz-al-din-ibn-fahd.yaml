id: izz-al-din-ibn-fahd
name:
  ar: عز الدين ابن فهد
  en: Izz al-Din Ibn Fahd
died: 920
prominence: 1
regions:
  - hijaz
aliases:
  known-as:
    - العز ابن فهد المكي
  full:
    - عبد العزيز بن عمر
ids:
  shamela: 2832
  tdv: ibn-fehd-izzeddin
sources:
  - work: kahhala
    at: 5/255
    for:
      - name
    says:
      died: 921
  - work: hadiyya
    at: 1/583
    for:
      - name
    says:
      died: 921
  - work: tdv
    at: ibn-fehd-izzeddin
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
