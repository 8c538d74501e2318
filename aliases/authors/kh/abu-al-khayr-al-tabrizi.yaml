id: abu-al-khayr-al-tabrizi
name:
  ar: أبو الخير التبريزي
  en: Abu al-Khayr al-Tabrizi
died: 636
prominence: 1
aliases:
  full:
    - بدل بن أبي المعمر بن إسماعيل
  kunya:
    - أبو الخير
  nisba:
    - التبريزي
ids:
  shamela: 1221
  openiti: 0636IbnAbiMucammarAbuKhayrTabrizi
sources:
  - work: hadiyya
    at: 1/231
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
