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
sources:
  - work: hadiyya
    at: 1/839
    for:
      - name
    says:
      died: 462
  - work: kashf
    at: 2/1305
    for:
      - name
    says:
      died: 462
  - work: tdv
    at: keykavus-b-iskender
    for:
      - name
review:
  status: model-labelled
