id: abd-al-hamid-al-rafii
name:
  ar: عبد الحميد الرافعي
  en: Abd al-Hamid al-Rafi'i
  translit: ʻAbd al-Ḥamīd al-Rāfiʻī
born: 1275
died: 1350
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - عبد الحميد بن عبد الغني بن أحمد
  nisba:
    - الفاروقي
    - الطرابلسي
sources:
  - work: kahhala
    at: 5/101
    for:
      - name
      - born
      - died
review:
  status: model-labelled
