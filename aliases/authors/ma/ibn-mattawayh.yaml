id: ibn-mattawayh
name:
  ar: ابن متويه
  en: Ibn Mattawayh
died: 5th century
prominence: 2
tradition: mutazili
regions:
  - iran
aliases:
  full:
    - الحسن بن أحمد بن متويه
ids:
  tdv: ibn-metteveyh
sources:
  - work: tdv
    at: ibn-metteveyh
    for:
      - name
review:
  status: model-labelled
