id: abd-al-khaliq-al-ghujduwani
name:
  ar: عبد الخالق الغجدواني
  en: Abd al-Khaliq al-Ghujduwani
  translit: ʻAbd al-Khāliq al-Ghujduwānī
died: about 575
prominence: 2
fields:
  - sufi
regions:
  - central-asia
aliases:
  full:
    - عبد الخالق بن عبد الجميل
ids:
  tdv: gucduvani-abdulhalik
sources:
  - work: kahhala
    at: 5/110
    for:
      - name
    says:
      died: 575
  - work: hadiyya
    at: 1/509
    for:
      - name
    says:
      died: 575
  - work: tdv
    at: gucduvani-abdulhalik
    for:
      - name
review:
  status: model-labelled
