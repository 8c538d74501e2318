id: ahmad-ibn-abd-al-rahim-al-tahtawi
name:
  ar: أحمد بن عبد الرحيم الطهطاوي
  en: Ahmad ibn Abd al-Rahim al-Tahtawi
  translit: Aḥmad ibn ʻAbd al-Raḥīm al-Ṭahṭāwī
died: 1302
prominence: 1
school: shafii
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - أحمد بن عبد الرحيم
sources:
  - work: kahhala
    at: 1/271
    for:
      - name
      - died
  - work: hadiyya
    at: 1/190
    for:
      - name
      - died
review:
  status: model-labelled
