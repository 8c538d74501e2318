id: uthman-ibn-fudi
name:
  ar: عثمان بن فودي
  en: Usman dan Fodio
died: 1232
prominence: 4
aliases:
  known-as:
    - ابن فودي
  full:
    - عثمان بن محمد بن عثمان
  nisba:
    - الفلاني
    - المالكي
  regional:
    - Usman dan Fodio
    - Uthman dan Fodio
    - Shehu Usman dan Fodio
review:
  status: model-labelled
