id: khalil-mutran
name:
  ar: خليل مطران
  en: Khalil Mutran
  translit: Khalīl Muṭrān
born: 1288
died: 1368
prominence: 3
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - خليل بن عبده بن يوسف
  epithet:
    - شاعر القطرين
ids:
  openiti: 1368KhalilMutran
  viaf: "102460074"
  tdv: halil-mutran
sources:
  - work: kahhala
    at: 4/122
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: halil-mutran
    for:
      - name
review:
  status: model-labelled
