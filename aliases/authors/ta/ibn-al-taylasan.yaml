id: ibn-al-taylasan
name:
  ar: ابن الطيلسان
  en: Ibn al-Taylasan
  translit: Ibn al-Ṭaylasān
born: 575
died: 642 or 643
prominence: 2
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - القاسم بن محمد بن أحمد
  kunya:
    - أبو القاسم
  nisba:
    - الأنصاري
    - الأوسي
    - القرطبي
sources:
  - work: kahhala
    at: 8/113
    for:
      - name
  - work: hadiyya
    at: 1/829
    for:
      - name
      - born
    says:
      died: 643
review:
  status: model-labelled
