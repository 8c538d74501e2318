id: muhammad-ibn-abd-al-karim-al-samman
name:
  ar: محمد بن عبد الكريم السمان
  en: Muhammad ibn Abd al-Karim al-Samman
  translit: Muḥammad ibn ʻAbd al-Karīm al-Sammān
died: 1189
prominence: 2
fields:
  - sufi
regions:
  - hijaz
aliases:
  full:
    - محمد بن عبد الكريم
  kunya:
    - أبو عبد الله
  nisba:
    - المدني
ids:
  tdv: semman-muhammed-b-abdulkerim
sources:
  - work: kahhala
    at: 10/188
    for:
      - name
      - died
  - work: hadiyya
    at: 2/341
    for:
      - name
      - died
  - work: tdv
    at: semman-muhammed-b-abdulkerim
    for:
      - name
      - died
review:
  status: model-labelled
