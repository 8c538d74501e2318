id: suhayr-al-qalamawi
name:
  ar: سهير القلماوي
  en: Suhayr al-Qalamawi
died: 1417
prominence: 2
regions:
  - egypt
teachers:
  - taha-husayn
review:
  status: model-labelled
