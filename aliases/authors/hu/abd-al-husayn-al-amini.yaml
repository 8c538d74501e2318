id: abd-al-husayn-al-amini
name:
  ar: عبد الحسين الأميني
  en: Abd al-Husayn al-Amini
  translit: ʻAbd al-Ḥusayn al-Amīnī
born: 1320
died: 1390
prominence: 3
school: jafari
tradition: twelver
fields:
  - historian
regions:
  - iraq
  - iran
aliases:
  known-as:
    - العلامة الأميني
  full:
    - عبد الحسين بن أحمد
  nisba:
    - الأميني
    - النجفي
    - التبريزي
ids:
  openiti: 1390CabdHusaynAmini
review:
  status: model-labelled
