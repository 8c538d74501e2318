id: abu-al-qasim-al-furani
name:
  ar: أبو القاسم الفوراني
  en: Abu al-Qasim al-Furani
  translit: Abū al-Qāsim al-Fūrānī
died: 461
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - عبد الرحمن بن محمد بن أحمد بن فوران
  nisba:
    - المروزي
sources:
  - work: kahhala
    at: 5/169
    for:
      - name
      - died
  - work: hadiyya
    at: 1/517
    for:
      - name
      - died
review:
  status: model-labelled
