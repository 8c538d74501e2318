id: lali-zadah-abd-al-baqi
name:
  ar: لعلي زاده عبد الباقي
  en: La'li Zadah Abd al-Baqi
  translit: Laʻlī Zādah ʻAbd al-Bāqī
died: 1159
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عبد الباقي بن محمد بن إبراهيم
  regional:
    - La‘lîzâde Abdülbâki
ids:
  tdv: lalizade-abdulbaki
sources:
  - work: kahhala
    at: 5/74
    for:
      - name
      - died
  - work: hadiyya
    at: 1/497
    for:
      - name
      - died
  - work: tdv
    at: lalizade-abdulbaki
    for:
      - name
      - died
review:
  status: model-labelled
