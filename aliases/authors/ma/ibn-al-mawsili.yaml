id: ibn-al-mawsili
name:
  ar: ابن الموصلي
  en: Ibn al-Mawsili
born: 699
died: 774
prominence: 1
aliases:
  full:
    - محمد بن محمد بن عبد الكريم بن رضوان
  laqab:
    - شمس الدين
  nisba:
    - البعلي
ids:
  shamela: 1415
  openiti: 0774IbnMuhammadShamsDinIbnMawsili
sources:
  - work: kahhala
    at: 11/235
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/166
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
