id: abd-al-muti-bakathir
name:
  ar: عبد المعطي باكثير
  en: Abd al-Mu'ti Bakathir
born: 905
died: 989
prominence: 1
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - عبد المعطي بن حسن
  nisba:
    - المكي
    - الحضرمي
sources:
  - work: kahhala
    at: 6/176
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/622
    for:
      - name
      - died
review:
  status: model-labelled
