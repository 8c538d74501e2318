id: abd-al-qadir-al-rafii-al-baysari
name:
  ar: عبد القادر الرافعي البيساري
  en: Abd al-Qadir al-Rafi'i al-Baysari
  translit: ʻAbd al-Qādir al-Rāfiʻī al-Baysārī
died: 1230
prominence: 1
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - عبد القادر بن عبد اللطيف بن عمر
  nisba:
    - الفاروقي
    - الطرابلسي
sources:
  - work: kahhala
    at: 5/291
    for:
      - name
      - died
  - work: hadiyya
    at: 1/604
    for:
      - name
      - died
review:
  status: model-labelled
