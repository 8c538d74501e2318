id: atif-ibrahim-al-mutawalli
name:
  ar: عاطف إبراهيم المتولي
  en: Atif Ibrahim al-Mutawalli
prominence: 1
ids:
  shamela: 2530
review:
  status: model-labelled
