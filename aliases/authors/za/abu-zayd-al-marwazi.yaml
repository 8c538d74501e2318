id: abu-zayd-al-marwazi
name:
  ar: أبو زيد المروزي
  en: Abu Zayd al-Marwazi
  translit: Abū Zayd al-Marwazī
died: 371
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمد بن أحمد بن عبد الله
sources:
  - work: kahhala
    at: 8/283
    for:
      - name
    says:
      died: alive before 371
  - work: hadiyya
    at: 2/50
    for:
      - name
      - died
review:
  status: model-labelled
