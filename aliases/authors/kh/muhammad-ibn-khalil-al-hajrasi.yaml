id: muhammad-ibn-khalil-al-hajrasi
name:
  ar: محمد بن خليل الهجرسي
  en: Muhammad ibn Khalil al-Hajrasi
  translit: Muḥammad ibn Khalīl al-Hajrasī
died: 1328
prominence: 1
school: shafii
fields:
  - sufi
aliases:
  kunya:
    - أبو الفتوح
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 9/292
    for:
      - name
      - died
  - work: hadiyya
    at: 2/391
    for:
      - name
review:
  status: model-labelled
