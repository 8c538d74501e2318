id: abu-hamid-al-marwarrudhi
name:
  ar: أبو حامد المروروذي
  en: Abu Hamid al-Marwarrudhi
  translit: Abū Ḥāmid al-Marwarrūdhī
died: 362
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  ism:
    - أحمد
  nisba:
    - العامري
sources:
  - work: kahhala
    at: 1/258
    for:
      - name
      - died
  - work: hadiyya
    at: 1/66
    for:
      - name
      - died
review:
  status: model-labelled
