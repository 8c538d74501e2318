id: husayn-ibn-ibrahim-al-qazwini
name:
  ar: حسين بن إبراهيم القزويني
  en: Husayn ibn Ibrahim al-Qazwini
  translit: Ḥusayn ibn Ibrāhīm al-Qazwīnī
born: 1126
died: 1208
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - حسين بن إبراهيم بن محمد معصوم
  nisba:
    - الحسيني
    - التبريزي
ids:
  tdv: kazvini-huseyin-b-ibrahim
sources:
  - work: kahhala
    at: 3/307
    for:
      - name
      - born
      - died
  - work: tdv
    at: kazvini-huseyin-b-ibrahim
    for:
      - name
      - born
      - died
review:
  status: model-labelled
