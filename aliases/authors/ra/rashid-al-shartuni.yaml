id: rashid-al-shartuni
name:
  ar: رشيد الشرتوني
  en: Rashid al-Shartuni
  translit: Rashīd al-Shartūnī
born: 1281
died: 1324
prominence: 1
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - رشيد بن عبد الله بن ميخائيل
sources:
  - work: kahhala
    at: 4/159
    for:
      - name
      - born
      - died
review:
  status: model-labelled
