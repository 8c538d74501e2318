id: muhammad-ibn-salam-al-bikandi
name:
  ar: محمد بن سلام البيكندي
  en: Muhammad ibn Salam al-Bikandi
  translit: Muḥammad ibn Salām al-Bīkandī
died: 225
prominence: 1
fields:
  - traditionist
regions:
  - central-asia
aliases:
  full:
    - محمد بن سلام بن الفرج
  kunya:
    - أبو عبد الله
  nisba:
    - البخاري
ids:
  tdv: bikendi-muhammed-b-selam
sources:
  - work: kahhala
    at: 10/42
    for:
      - name
    says:
      died: 227
  - work: tdv
    at: bikendi-muhammed-b-selam
    for:
      - name
      - died
review:
  status: model-labelled
