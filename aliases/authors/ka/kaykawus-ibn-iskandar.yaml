id: kaykawus-ibn-iskandar
name:
  ar: كيكاوس بن إسكندر
  en: Kaykawus ibn Iskandar
died: after 475
prominence: 2
regions:
  - iran
aliases:
  laqab:
    - عنصر المعالي
ids:
  tdv: keykavus-b-iskender
review:
  status: model-labelled
