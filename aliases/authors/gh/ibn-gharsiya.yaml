id: ibn-gharsiya
name:
  ar: ابن غرسية
  en: Ibn Gharsiya
died: after 477
prominence: 2
regions:
  - andalus
aliases:
  full:
    - أحمد بن غرسية
  kunya:
    - أبو عامر
ids:
  shamela: 1150
  tdv: ibn-garsiyye
sources:
  - work: tdv
    at: ibn-garsiyye
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
