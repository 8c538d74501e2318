id: yusufi-al-harawi
name:
  ar: يوسفي الهروي
  en: Yusufi al-Harawi
died: about 950
prominence: 2
regions:
  - khurasan
  - south-asia
aliases:
  full:
    - يوسف بن محمد
ids:
  viaf: "34145542359396640256"
review:
  status: model-labelled
