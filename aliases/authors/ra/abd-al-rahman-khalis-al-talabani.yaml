id: abd-al-rahman-khalis-al-talabani
name:
  ar: عبد الرحمن خالص الطالباني
  en: Abd al-Rahman Khalis al-Talabani
  translit: ʻAbd al-Raḥmān Khāliṣ al-Ṭālabānī
died: 1275
prominence: 2
fields:
  - sufi
  - poet
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن أحمد بن محمود
ids:
  tdv: talebani-abdurrahman-halis
sources:
  - work: kahhala
    at: 5/123
    for:
      - name
      - died
  - work: hadiyya
    at: 1/558
    for:
      - name
      - died
  - work: tdv
    at: talebani-abdurrahman-halis
    for:
      - name
      - died
review:
  status: model-labelled
