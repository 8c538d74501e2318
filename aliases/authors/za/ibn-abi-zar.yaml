id: ibn-abi-zar
name:
  ar: ابن أبي زرع
  en: Ibn Abi Zar
died: after 726
prominence: 2
regions:
  - morocco
aliases:
  nisba:
    - الفاسي
ids:
  tdv: ibn-ebu-zer
sources:
  - work: kahhala
    at: 7/181
    for:
      - name
    says:
      died: alive before 726
  - work: hadiyya
    at: 1/717
    for:
      - name
  - work: tdv
    at: ibn-ebu-zer
    for:
      - name
review:
  status: model-labelled
