id: sadr-al-afadil-al-khwarizmi
name:
  ar: صدر الأفاضل الخوارزمي
  en: Sadr al-Afadil al-Khwarizmi
born: 555
died: 617
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - القاسم بن الحسين
  laqab:
    - صدر الأفاضل
  nisba:
    - الخوارزمي
ids:
  shamela: 1372
sources:
  - work: kahhala
    at: 8/98
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/828
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
