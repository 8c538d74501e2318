id: abu-ahmad-al-assal
name:
  ar: أبو أحمد العسال
  en: Abu Ahmad al-Assal
  translit: Abū Aḥmad al-ʻAssāl
born: 269
died: 349
prominence: 2
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - محمد بن أحمد بن إبراهيم
  nisba:
    - الأصبهاني
ids:
  tdv: assal
sources:
  - work: kahhala
    at: 8/226
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/43
    for:
      - name
      - born
      - died
  - work: tdv
    at: assal
    for:
      - name
      - died
review:
  status: model-labelled
