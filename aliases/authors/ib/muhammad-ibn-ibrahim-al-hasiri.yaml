id: muhammad-ibn-ibrahim-al-hasiri
name:
  ar: محمد بن إبراهيم الحصيري
  en: Muhammad ibn Ibrahim al-Hasiri
  translit: Muḥammad ibn Ibrāhīm al-Ḥaṣīrī
died: 500
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - محمد بن إبراهيم بن أنوش
  kunya:
    - أبو بكر
  nisba:
    - البخاري
ids:
  tdv: hasiri-muhammed-b-ibrahim
sources:
  - work: kahhala
    at: 8/193
    for:
      - name
      - died
  - work: tdv
    at: hasiri-muhammed-b-ibrahim
    for:
      - name
      - died
review:
  status: model-labelled
