id: hassan-ibn-thabit
name:
  ar: حسان بن ثابت
  en: Hassan ibn Thabit
  translit: Ḥassān ibn Thābit
died: about 54
prominence: 4
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - حسان بن ثابت بن المنذر
  kunya:
    - أبو الوليد
  nisba:
    - الأنصاري
    - الخزرجي
  epithet:
    - شاعر الرسول
ids:
  openiti: 0054HassanIbnThabit
note: Companion from Medina, known as the poet of the Prophet.
sources:
  - work: kahhala
    at: 3/191
    for:
      - name
    says:
      died: 54
  - work: hadiyya
    at: 1/265
    for:
      - name
    says:
      died: 54
  - work: taqrib
    at: "1197"
    for:
      - name
review:
  status: model-labelled
