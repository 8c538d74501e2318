id: muhammad-ibn-ibrahim-al-fazari
name:
  ar: محمد بن إبراهيم الفزاري
  en: Muhammad ibn Ibrahim al-Fazari
  translit: Muḥammad ibn Ibrāhīm al-Fazārī
died: about 190
prominence: 2
fields:
  - astronomer
regions:
  - iraq
aliases:
  full:
    - محمد بن إبراهيم بن حبيب
  kunya:
    - أبو عبد الله
ids:
  tdv: fezari-muhammed-b-ibrahim
sources:
  - work: tdv
    at: fezari-muhammed-b-ibrahim
    for:
      - name
review:
  status: model-labelled
