id: al-badi-al-asturlabi
name:
  ar: البديع الأسطرلابي
  en: al-Badi al-Asturlabi
  translit: al-Badīʻ al-Asṭurlābī
died: 534
prominence: 2
fields:
  - astronomer
  - poet
regions:
  - iraq
aliases:
  full:
    - هبة الله بن الحسين
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
ids:
  tdv: bedi-el-usturlabi
sources:
  - work: kahhala
    at: 13/137
    for:
      - name
      - died
  - work: hadiyya
    at: 2/505
    for:
      - name
      - died
  - work: tdv
    at: bedi-el-usturlabi
    for:
      - name
      - died
  - work: fihrist
    at: person_81318880
    for:
      - name
review:
  status: model-labelled
