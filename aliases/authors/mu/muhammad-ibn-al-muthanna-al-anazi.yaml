id: muhammad-ibn-al-muthanna-al-anazi
name:
  ar: محمد بن المثنى العنزي
  en: Muhammad ibn al-Muthanna al-Anazi
  translit: Muḥammad ibn al-Muthanná al-ʻAnazī
born: 167
died: 252
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن المثنى بن عبيد
  kunya:
    - أبو موسى
  nisba:
    - البصري
ids:
  tdv: ibnul-musenna
sources:
  - work: kahhala
    at: 11/172
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-musenna
    for:
      - name
      - died
review:
  status: model-labelled
