id: muhammad-ibn-ali-al-suri
name:
  ar: محمد بن علي الصوري
  en: Muhammad ibn Ali al-Suri
died: 441
prominence: 2
teachers:
  - abd-al-ghani-ibn-said-al-azdi
aliases:
  full:
    - محمد بن علي بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الصوري
ids:
  shamela: 259
  openiti: 0441IbnCaliSuri
  tdv: suri-muhammed-b-ali
sources:
  - work: kahhala
    at: 11/24
    for:
      - name
      - died
  - work: tdv
    at: suri-muhammed-b-ali
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
