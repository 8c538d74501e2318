id: ibrahim-al-muwaylihi
name:
  ar: إبراهيم المويلحي
  en: Ibrahim al-Muwaylihi
  translit: Ibrāhīm al-Muwayliḥī
died: 1323
prominence: 2
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن عبد الخالق
sources:
  - work: kahhala
    at: 1/43
    for:
      - name
review:
  status: model-labelled
