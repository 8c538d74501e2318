id: ibrahim-ibn-abd-al-ghaffar-al-dasuqi
name:
  ar: إبراهيم بن عبد الغفار الدسوقي
  en: Ibrahim ibn Abd al-Ghaffar al-Dasuqi
  translit: Ibrāhīm ibn ʻAbd al-Ghaffār al-Dasūqī
born: 1226
died: 1300 or 1301
prominence: 2
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن عبد الغفار
ids:
  tdv: desuki-ibrahim-b-abdulgaffar
sources:
  - work: kahhala
    at: 1/48
    for:
      - name
      - born
    says:
      died: 1301
  - work: hadiyya
    at: 1/45
    for:
      - name
    says:
      died: 1301
  - work: tdv
    at: desuki-ibrahim-b-abdulgaffar
    for:
      - name
      - born
    says:
      died: 1300
review:
  status: model-labelled
