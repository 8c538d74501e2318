id: al-abbas-ibn-al-ahnaf
name:
  ar: العباس بن الأحنف
  en: al-Abbas ibn al-Ahnaf
  translit: al-ʻAbbās ibn al-Aḥnaf
died: about 192
prominence: 3
regions:
  - iraq
ids:
  openiti: 0192IbnAhnaf
  tdv: ibnul-ahnef
review:
  status: model-labelled
