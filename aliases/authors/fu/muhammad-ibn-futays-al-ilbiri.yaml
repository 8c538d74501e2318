id: muhammad-ibn-futays-al-ilbiri
name:
  ar: محمد بن فطيس الإلبيري
  en: Muhammad ibn Futays al-Ilbiri
  translit: Muḥammad ibn Fuṭays al-Ilbīrī
born: 229
died: 319
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  known-as:
    - ابن فطيس
  full:
    - محمد بن فطيس بن واصل
  kunya:
    - أبو عبد الله
  nisba:
    - الغافقي
sources:
  - work: kahhala
    at: 11/131
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/31
    for:
      - name
      - born
      - died
review:
  status: model-labelled
