id: abd-al-salam-ibn-yahya-al-takriti
name:
  ar: عبد السلام بن يحيى التكريتي
  en: Abd al-Salam ibn Yahya al-Takriti
died: 675
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - عبد السلام بن يحيى بن القاسم بن المفرج
  kunya:
    - أبو محمد
  nisba:
    - التكريتي
sources:
  - work: kahhala
    at: 5/232
    for:
      - name
      - died
  - work: hadiyya
    at: 1/570
    for:
      - name
      - died
review:
  status: model-labelled
