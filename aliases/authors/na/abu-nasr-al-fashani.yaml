id: abu-nasr-al-fashani
name:
  ar: أبو نصر الفاشاني
  en: Abu Nasr al-Fashani
  translit: Abū Naṣr al-Fāshānī
died: 529
prominence: 1
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمد بن محمد بن يوسف
  nisba:
    - المروزي
sources:
  - work: kahhala
    at: 11/312
    for:
      - name
      - died
  - work: hadiyya
    at: 2/87
    for:
      - name
      - died
review:
  status: model-labelled
