id: sibghat-allah-al-barwaji
name:
  ar: صبغة الله البروجي
  en: Sibghat Allah al-Barwaji
  translit: Ṣibghat Allāh al-Barwajī
died: 1015
prominence: 2
fields:
  - sufi
regions:
  - south-asia
  - hijaz
aliases:
  full:
    - صبغة الله بن روح الله بن جمال الله
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 5/16
    for:
      - name
      - died
  - work: hadiyya
    at: 1/425
    for:
      - name
      - died
review:
  status: model-labelled
