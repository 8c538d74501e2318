id: aziz-al-din-al-nasafi
name:
  ar: عزيز الدين النسفي
  en: Aziz al-Din al-Nasafi
died: about 700
prominence: 2
regions:
  - central-asia
  - iran
aliases:
  known-as:
    - عزيز النسفي
ids:
  tdv: aziz-nesefi
review:
  status: model-labelled
