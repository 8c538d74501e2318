id: abd-al-hamid-al-alusi
name:
  ar: عبد الحميد الآلوسي
  en: Abd al-Hamid al-Alusi
  translit: ʻAbd al-Ḥamīd al-Ālūsī
born: 1232
died: 1324
prominence: 1
regions:
  - iraq
aliases:
  full:
    - عبد الحميد بن عبد الله بن محمود
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 5/102
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/507
    for:
      - name
      - died
review:
  status: model-labelled
