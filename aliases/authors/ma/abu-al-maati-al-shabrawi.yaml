id: abu-al-maati-al-shabrawi
name:
  ar: أبو المعاطي الشبراوي
  en: Abu al-Ma'ati al-Shabrawi
prominence: 1
aliases:
  nisba:
    - الشبراوي
ids:
  shamela: 3098
review:
  status: model-labelled
