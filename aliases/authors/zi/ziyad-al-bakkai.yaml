id: ziyad-al-bakkai
name:
  ar: زياد البكائي
  en: Ziyad al-Bakka'i
died: 183
prominence: 2
fields:
  - traditionist
  - historian
regions:
  - iraq
aliases:
  known-as:
    - زياد بن عبد الله البكائي
  full:
    - زياد بن عبد الله بن الطفيل
  kunya:
    - أبو محمد
  nisba:
    - القيسي
    - العامري
    - الكوفي
sources:
  - work: hadiyya
    at: 1/376
    for:
      - name
      - died
review:
  status: model-labelled
