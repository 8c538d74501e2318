id: al-mahdi-al-wazzani
name:
  ar: المهدي الوزاني
  en: al-Mahdi al-Wazzani
  translit: al-Mahdī al-Wazzānī
born: 1266
died: 1342
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - محمد المهدي بن محمد بن محمد بن الخضر
  kunya:
    - أبو عيسى
  nisba:
    - العمراني
    - الفاسي
sources:
  - work: kahhala
    at: 12/60
    for:
      - name
      - born
      - died
review:
  status: model-labelled
