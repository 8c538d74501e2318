id: abd-al-aziz-al-bannani
name:
  ar: عبد العزيز البناني
  en: Abd al-Aziz al-Bannani
  translit: ʻAbd al-ʻAzīz al-Bannānī
born: 1278
died: 1347
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - عبد العزيز بن محمد بن أحمد
  kunya:
    - أبو رافع
  nisba:
    - الفاسي
sources:
  - work: kahhala
    at: 5/257
    for:
      - name
      - born
      - died
review:
  status: model-labelled
