id: ibrahim-al-tabatabai
name:
  ar: إبراهيم الطباطبائي
  en: Ibrahim al-Tabataba'i
born: 1248
died: 1319
prominence: 2
tradition: twelver
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن حسين بن رضا
  nisba:
    - الطباطبائي
sources:
  - work: kahhala
    at: 1/23
    for:
      - name
      - born
      - died
review:
  status: model-labelled
