id: ibn-khamis-al-malaqi
name:
  ar: ابن خميس المالقي
  en: Ibn Khamis al-Malaqi
died: after 639
prominence: 1
regions:
  - andalus
aliases:
  full:
    - محمد بن محمد بن علي بن خميس
  kunya:
    - أبو بكر
  nisba:
    - المالقي
ids:
  shamela: 1252
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
