id: muhammad-taqi-al-din-al-hilali
name:
  ar: محمد تقي الدين الهلالي
  en: Muhammad Taqi al-Din al-Hilali
born: 1311
died: 1407
prominence: 2
regions:
  - morocco
aliases:
  known-as:
    - تقي الدين الهلالي
ids:
  shamela: 593
sources:
  - work: takmila
    at: "460"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
