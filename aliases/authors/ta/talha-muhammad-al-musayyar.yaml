id: talha-muhammad-al-musayyar
name:
  ar: طلحة محمد المسير
  en: Talha Muhammad al-Musayyar
prominence: 1
ids:
  shamela: 2426
review:
  status: model-labelled
