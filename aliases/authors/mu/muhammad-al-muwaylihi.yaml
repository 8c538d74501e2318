id: muhammad-al-muwaylihi
name:
  ar: محمد المويلحي
  en: Muhammad al-Muwaylihi
died: 1348
prominence: 2
regions:
  - egypt
ids:
  openiti: 1349MuhammadMuwaylihi
review:
  status: model-labelled
