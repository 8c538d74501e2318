id: husayn-al-burujirdi
name:
  ar: حسين البروجردي
  en: Husayn al-Burujirdi
  translit: Ḥusayn al-Burūjirdī
born: 1292
died: 1380
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  nisba:
    - الطباطبائي
review:
  status: model-labelled
