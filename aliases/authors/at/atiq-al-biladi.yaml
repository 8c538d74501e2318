id: atiq-al-biladi
name:
  ar: عاتق البلادي
  en: Atiq al-Biladi
died: 1431
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - عاتق بن غيث
  nisba:
    - البلادي
ids:
  shamela: 783
  tdv: biladi-atik-b-gays
sources:
  - work: tdv
    at: biladi-atik-b-gays
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
