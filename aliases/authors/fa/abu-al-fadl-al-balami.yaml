id: abu-al-fadl-al-balami
name:
  ar: أبو الفضل البلعمي
  en: Abu al-Fadl al-Bal'ami
  translit: Abū al-Faḍl al-Balʻamī
died: 329
prominence: 2
fields:
  - statesman
regions:
  - central-asia
aliases:
  full:
    - محمد بن عبيد الله بن محمد
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 10/239
    for:
      - name
      - died
  - work: kahhala
    at: 10/277
    for:
      - name
      - died
  - work: hadiyya
    at: 2/34
    for:
      - name
review:
  status: model-labelled
