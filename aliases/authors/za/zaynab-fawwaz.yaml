id: zaynab-fawwaz
name:
  ar: زينب فواز
  en: Zaynab Fawwaz
died: 1332
prominence: 2
regions:
  - egypt
aliases:
  full:
    - زينب بنت علي بن حسين
  nisba:
    - العاملي
ids:
  shamela: 1249
  openiti: 1332ZaynabFawwaz
  tdv: zeyneb-fevvaz
sources:
  - work: kahhala
    at: 4/198
    for:
      - name
      - died
  - work: zirikli
    at: زينب فواز
    for:
      - name
      - died
  - work: tdv
    at: zeyneb-fevvaz
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
