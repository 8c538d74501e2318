id: ibn-al-sarraj-al-gharnati
name:
  ar: ابن السراج الغرناطي
  en: Ibn al-Sarraj al-Gharnati
born: 654
died: 730
prominence: 1
fields:
  - physician
regions:
  - andalus
aliases:
  full:
    - محمد بن إبراهيم بن عبد الله بن أحمد بن محمد
  nisba:
    - الأنصاري
    - الغرناطي
sources:
  - work: kahhala
    at: 8/207
    for:
      - name
      - born
      - died
review:
  status: model-labelled
