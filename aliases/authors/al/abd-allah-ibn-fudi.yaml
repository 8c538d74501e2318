id: abd-allah-ibn-fudi
name:
  ar: عبد الله بن فودي
  en: Abdullahi dan Fodio
  translit: ʻAbd Allāh ibn Fūdī
born: about 1180
died: about 1245
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
  - exegete
regions:
  - west-africa
teachers:
  - uthman-ibn-fudi
aliases:
  full:
    - عبد الله بن محمد بن عثمان
  nisba:
    - الفلاني
    - المالكي
  regional:
    - Abdullahi dan Fodio
ids:
  openiti: 1245CabdAllahIbnFudi
  tdv: ibn-fudi
sources:
  - work: tdv
    at: ibn-fudi
    for:
      - name
review:
  status: model-labelled
