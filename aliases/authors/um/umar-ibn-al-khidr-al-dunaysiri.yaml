id: umar-ibn-al-khidr-al-dunaysiri
name:
  ar: عمر بن الخضر الدنيسري
  en: Umar ibn al-Khidr al-Dunaysiri
died: 640
prominence: 1
regions:
  - jazira
aliases:
  kunya:
    - أبو حفص
  nisba:
    - الدنيسري
    - التركي
ids:
  shamela: 1888
  openiti: 0640AbuHafsDunaysiri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
