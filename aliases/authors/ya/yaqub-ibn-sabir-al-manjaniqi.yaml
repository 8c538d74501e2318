id: yaqub-ibn-sabir-al-manjaniqi
name:
  ar: يعقوب بن صابر المنجنيقي
  en: Ya'qub ibn Sabir al-Manjaniqi
  translit: Yaʻqūb ibn Ṣābir al-Manjanīqī
born: 554
died: 626
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - يعقوب بن صابر بن بركات
  kunya:
    - أبو يوسف
  laqab:
    - نجم الدين
sources:
  - work: kahhala
    at: 13/250
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/545
    for:
      - name
      - born
    says:
      died: 636
review:
  status: model-labelled
