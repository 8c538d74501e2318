id: muhammad-hafiz-al-kahhal
name:
  ar: محمد حافظ الكحال
  en: Muhammad Hafiz al-Kahhal
  translit: Muḥammad Ḥāfiẓ al-Kaḥḥāl
died: 1305
prominence: 1
fields:
  - physician
regions:
  - egypt
aliases:
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 9/171
    for:
      - name
      - died
  - work: hadiyya
    at: 2/386
    for:
      - name
      - died
review:
  status: model-labelled
