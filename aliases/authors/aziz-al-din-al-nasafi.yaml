id: aziz-al-din-al-nasafi
name:
  ar: عزيز الدين النسفي
  en: Aziz al-Din al-Nasafi
prominence: 2
regions:
  - central-asia
  - iran
aliases:
  known-as:
    - عزيز النسفي
review:
  status: model-labelled
