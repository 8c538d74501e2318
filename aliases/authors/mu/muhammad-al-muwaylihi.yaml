id: muhammad-al-muwaylihi
name:
  ar: محمد المويلحي
  en: Muhammad al-Muwaylihi
died: 1348
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمد بن إبراهيم بن عبد الخالق
ids:
  openiti: 1349MuhammadMuwaylihi
sources:
  - work: kahhala
    at: 8/204
    for:
      - name
      - aliases
      - died
review:
  status: model-labelled
