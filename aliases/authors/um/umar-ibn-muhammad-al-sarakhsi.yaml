id: umar-ibn-muhammad-al-sarakhsi
name:
  ar: عمر بن محمد السرخسي
  en: Umar ibn Muhammad al-Sarakhsi
  translit: ʻUmar ibn Muḥammad al-Sarakhsī
born: 449
died: 529
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - عمر بن محمد بن علي
  kunya:
    - أبو حفص
sources:
  - work: kahhala
    at: 7/315
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/782
    for:
      - name
      - born
      - died
review:
  status: model-labelled
