id: muhammad-ibn-al-husayn-ibn-abi-al-khattab
name:
  ar: محمد بن الحسين بن أبي الخطاب
  en: Muhammad ibn al-Husayn ibn Abi al-Khattab
died: 262
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسين بن زيد
  kunya:
    - أبو جعفر
  nisba:
    - الهمداني
    - الزيات
sources:
  - work: kahhala
    at: 9/240
    for:
      - name
      - died
  - work: hadiyya
    at: 2/17
    for:
      - name
      - died
review:
  status: model-labelled
