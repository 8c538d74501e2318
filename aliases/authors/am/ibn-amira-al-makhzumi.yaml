id: ibn-amira-al-makhzumi
name:
  ar: ابن عميرة المخزومي
  en: Ibn Amira al-Makhzumi
  translit: Ibn ʻAmīrah al-Makhzūmī
died: 658
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - andalus
  - maghrib
aliases:
  full:
    - أحمد بن عبد الله بن محمد
  kunya:
    - أبو المطرف
ids:
  openiti: 0658IbnCamiraMakhzumi
  tdv: ibn-amire
sources:
  - work: kahhala
    at: 1/299
    for:
      - name
      - died
  - work: hadiyya
    at: 1/96
    for:
      - name
      - died
  - work: openiti
    at: 0658IbnCamiraMakhzumi
    for:
      - name
      - died
  - work: tdv
    at: ibn-amire
    for:
      - name
      - died
review:
  status: model-labelled
