id: umar-ibn-al-khidr-al-dunaysiri
name:
  ar: عمر بن الخضر الدنيسري
  en: Umar ibn al-Khidr al-Dunaysiri
died: 640
prominence: 1
regions:
  - jazira
aliases:
  full:
    - عمر بن خضر بن محمد
  kunya:
    - أبو حفص
  nisba:
    - الدنيسري
    - التركي
ids:
  shamela: 1888
  openiti: 0640AbuHafsDunaysiri
sources:
  - work: kahhala
    at: 7/283
    for:
      - name
      - aliases
    says:
      died: after 615
  - work: shamela
    for:
      - died
review:
  status: model-labelled
