id: abd-allah-ibn-fudi
name:
  ar: عبد الله بن فودي
  en: Abdullahi dan Fodio
died: about 1245
prominence: 3
aliases:
  full:
    - عبد الله بن محمد بن عثمان
  nisba:
    - الفلاني
    - المالكي
  regional:
    - Abdullahi dan Fodio
review:
  status: model-labelled
