id: ibn-kumayl-al-mansuri
name:
  ar: ابن كميل المنصوري
  en: Ibn Kumayl al-Mansuri
born: 775
died: 848
prominence: 1
school: shafii
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن عمر
  laqab:
    - شمس الدين
  nisba:
    - المنصوري
sources:
  - work: kahhala
    at: 8/304
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
