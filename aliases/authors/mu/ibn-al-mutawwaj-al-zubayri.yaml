id: ibn-al-mutawwaj-al-zubayri
name:
  ar: ابن المتوج الزبيري
  en: Ibn al-Mutawwaj al-Zubayri
born: 639
died: 730
prominence: 1
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الوهاب
  laqab:
    - تاج الدين
  nisba:
    - الزبيري
sources:
  - work: kahhala
    at: 10/271
    for:
      - name
      - born
      - died
review:
  status: model-labelled
