id: abu-al-atahiya
name:
  ar: أبو العتاهية
  en: Abu al-Atahiya
  translit: Abū al-ʻAtāhiyah
born: 130
died: 211 or 210
prominence: 4
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - إسماعيل بن القاسم بن سويد
  kunya:
    - أبو إسحاق
  nisba:
    - العنزي
ids:
  tdv: ebul-atahiye
note: Abbasid poet known for his ascetic verse.
sources:
  - work: kahhala
    at: 2/285
    for:
      - name
      - born
    says:
      died: 211
  - work: hadiyya
    at: 1/206
    for:
      - name
      - born
    says:
      died: 211
  - work: tdv
    at: ebul-atahiye
    for:
      - name
    says:
      died: 210
review:
  status: model-labelled
