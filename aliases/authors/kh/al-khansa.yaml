id: al-khansa
name:
  ar: الخنساء
  en: al-Khansa
  translit: al-Khansāʼ
died: about 24
prominence: 4
fields:
  - poet
regions:
  - najd
aliases:
  full:
    - تماضر بنت عمرو بن الحارث
  nisba:
    - السلمية
ids:
  openiti: 0024TumadirBinCamrKhansa
  tdv: hansa
note: Poet of the tribe of Sulaym, known for her elegies on her brothers Sakhr and Mu'awiya.
sources:
  - work: kahhala
    at: 3/92
    for:
      - name
    says:
      died: 24
  - work: hadiyya
    at: 1/245
    for:
      - name
    says:
      died: 14
  - work: tdv
    at: hansa
    for:
      - name
review:
  status: model-labelled
