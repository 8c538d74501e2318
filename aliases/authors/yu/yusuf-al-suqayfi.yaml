id: yusuf-al-suqayfi
name:
  ar: يوسف السقيفي
  en: Yusuf al-Suqayfi
born: 994
died: 1056 or 1057
prominence: 1
fields:
  - poet
regions:
  - syria
  - anatolia
aliases:
  full:
    - يوسف بن أبي الفتح بن منصور بن عبد الرحمن
  nisba:
    - السقيفي
    - الدمشقي
sources:
  - work: kahhala
    at: 13/322
    for:
      - name
      - born
    says:
      died: 1056
  - work: hadiyya
    at: 2/566
    for:
      - name
    says:
      died: 1057
review:
  status: model-labelled
