id: abu-al-fadl-ibn-abdan
name:
  ar: أبو الفضل ابن عبدان
  en: Abu al-Fadl Ibn Abdan
  translit: Abū al-Faḍl Ibn ʻAbdān
died: 433
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - عبد الله بن عبدان بن محمد
  nisba:
    - الهمذاني
sources:
  - work: kahhala
    at: 6/80
    for:
      - name
      - died
  - work: hadiyya
    at: 1/450
    for:
      - name
      - died
review:
  status: model-labelled
