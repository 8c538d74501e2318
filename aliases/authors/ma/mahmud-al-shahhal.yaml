id: mahmud-al-shahhal
name:
  ar: محمود الشهال
  en: Mahmud al-Shahhal
  translit: Maḥmūd al-Shahhāl
born: 1252
died: 1325
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمود بن عبد الله
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 12/177
    for:
      - name
      - born
      - died
review:
  status: model-labelled
