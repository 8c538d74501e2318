id: al-khansa
name:
  ar: الخنساء
  en: al-Khansa
  translit: al-Khansāʼ
died: about 24
prominence: 4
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
review:
  status: model-labelled
