id: imadi-al-ghaznawi
name:
  ar: عمادي الغزنوي
  en: Imadi al-Ghaznawi
died: 6th century
prominence: 1
fields:
  - poet
regions:
  - iran
ids:
  tdv: imadi-i-gaznevi
sources:
  - work: tdv
    at: imadi-i-gaznevi
    for:
      - name
review:
  status: model-labelled
