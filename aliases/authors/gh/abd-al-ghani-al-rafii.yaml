id: abd-al-ghani-al-rafii
name:
  ar: عبد الغني الرافعي
  en: Abd al-Ghani al-Rafi'i
  translit: ʻAbd al-Ghanī al-Rāfiʻī
died: 1308
prominence: 2
fields:
  - jurist
  - litterateur
regions:
  - syria
aliases:
  full:
    - عبد الغني بن أحمد بن عبد القادر
  nisba:
    - الفاروقي
    - الطرابلسي
ids:
  tdv: rafii-abdulgani-b-ahmed
sources:
  - work: kahhala
    at: 5/270
    for:
      - name
      - died
  - work: hadiyya
    at: 1/595
    for:
      - name
  - work: tdv
    at: rafii-abdulgani-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
