id: muhammad-al-sayyid-al-julaynid
name:
  ar: محمد السيد الجليند
  en: Muhammad al-Sayyid al-Julaynid
prominence: 1
regions:
  - egypt
ids:
  shamela: 1646
review:
  status: model-labelled
