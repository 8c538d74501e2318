id: uthman-ibn-fudi
name:
  ar: عثمان بن فودي
  en: Usman dan Fodio
  translit: ʻUthmān ibn Fūdī
born: 1168
died: 1232
prominence: 4
school: maliki
tradition: sunni
fields:
  - jurist
  - statesman
regions:
  - west-africa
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
ids:
  viaf: "17233484"
  tdv: osman-b-fudi
note: Fulani scholar and reformer, founder of the Sokoto Caliphate.
sources:
  - work: tdv
    at: osman-b-fudi
    for:
      - name
      - died
review:
  status: model-labelled
