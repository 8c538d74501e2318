id: al-muayyad-billah-muhammad-ibn-al-qasim
name:
  ar: المؤيد بالله محمد بن القاسم
  en: al-Mu'ayyad Billah Muhammad ibn al-Qasim
  translit: al-Muʼayyad billāh Muḥammad ibn al-Qāsim
died: 1054
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - statesman
regions:
  - yemen
aliases:
  full:
    - محمد بن القاسم بن محمد
ids:
  tdv: mueyyed-billah-muhammed-b-kasim
sources:
  - work: kahhala
    at: 11/148
    for:
      - name
      - died
  - work: tdv
    at: mueyyed-billah-muhammed-b-kasim
    for:
      - name
      - died
review:
  status: model-labelled
