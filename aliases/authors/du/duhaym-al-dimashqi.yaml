id: duhaym-al-dimashqi
name:
  ar: دحيم الدمشقي
  en: Duhaym al-Dimashqi
  translit: Duḥaym al-Dimashqī
born: 170
died: 245
prominence: 2
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - عبد الرحمن بن إبراهيم بن عمرو
  kunya:
    - أبو سعيد
ids:
  tdv: duhaym
sources:
  - work: kahhala
    at: 5/113
    for:
      - name
      - born
      - died
  - work: tdv
    at: duhaym
    for:
      - name
      - died
review:
  status: model-labelled
