id: abu-al-muin-al-nasafi
name:
  ar: أبو المعين النسفي
  en: Abu al-Mu'in al-Nasafi
died: 508
prominence: 3
aliases:
  full:
    - ميمون بن محمد بن محمد
  kunya:
    - أبو المعين
  nisba:
    - النسفي
    - المكحولي
    - الحنفي
    - الماتريدي
review:
  status: model-labelled
