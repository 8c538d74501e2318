id: al-akhtal
name:
  ar: الأخطل
  en: al-Akhtal
  translit: al-Akhṭal
born: about 20
died: about 92
prominence: 3
tradition: christian
regions:
  - syria
  - jazira
aliases:
  full:
    - غياث بن غوث
  kunya:
    - أبو مالك
  nisba:
    - التغلبي
ids:
  openiti: 0090AkhtalShacir
  viaf: "100186598"
  tdv: ahtal
review:
  status: model-labelled
