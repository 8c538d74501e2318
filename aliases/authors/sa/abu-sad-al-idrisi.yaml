id: abu-sad-al-idrisi
name:
  ar: أبو سعد الإدريسي
  en: Abu Sa'd al-Idrisi
  translit: Abū Saʻd al-Idrīsī
died: 405
prominence: 2
fields:
  - traditionist
  - historian
regions:
  - central-asia
aliases:
  full:
    - عبد الرحمن بن محمد بن محمد
  nisba:
    - الإستراباذي
ids:
  tdv: idrisi-abdurrahman-b-muhammed
sources:
  - work: kahhala
    at: 6/140
    for:
      - name
      - died
  - work: kahhala
    at: 5/188
    for:
      - name
      - died
  - work: hadiyya
    at: 1/515
    for:
      - name
      - died
  - work: tdv
    at: idrisi-abdurrahman-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
