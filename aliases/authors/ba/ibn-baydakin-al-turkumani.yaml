id: ibn-baydakin-al-turkumani
name:
  ar: ابن بيدكين التركماني
  en: Ibn Baydakin al-Turkumani
died: 712
prominence: 1
ids:
  shamela: 2986
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
