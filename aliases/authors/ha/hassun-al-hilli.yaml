id: hassun-al-hilli
name:
  ar: حسون الحلي
  en: Hassun al-Hilli
born: 1250
died: 1305
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - حسون بن عبد الله بن مهدي
  nisba:
    - الحلي
sources:
  - work: kahhala
    at: 3/304
    for:
      - name
      - born
      - died
review:
  status: model-labelled
