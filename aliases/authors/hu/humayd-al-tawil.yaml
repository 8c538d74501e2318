id: humayd-al-tawil
name:
  ar: حميد الطويل
  en: Humayd al-Tawil
died: 142 or 143
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - حميد بن أبي حميد
  kunya:
    - أبو عبيدة
  nisba:
    - البصري
ids:
  tdv: humeyd-et-tavil
sources:
  - work: hadiyya
    at: 1/338
    for:
      - name
    says:
      died: 142
  - work: tdv
    at: humeyd-et-tavil
    for:
      - name
    says:
      died: 143
review:
  status: model-labelled
