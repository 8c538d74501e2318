id: khalil-al-yaziji
name:
  ar: خليل اليازجي
  en: Khalil al-Yaziji
  translit: Khalīl al-Yāzijī
born: 1273
died: 1306 or 1307
prominence: 2
tradition: christian
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - خليل بن ناصيف بن عبد الله
sources:
  - work: kahhala
    at: 4/128
    for:
      - name
      - born
    says:
      died: 1307
  - work: hadiyya
    at: 1/357
    for:
      - name
    says:
      died: about 1306
review:
  status: model-labelled
