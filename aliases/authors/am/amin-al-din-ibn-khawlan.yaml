id: amin-al-din-ibn-khawlan
name:
  ar: أمين الدين ابن خولان
  en: Amin al-Din Ibn Khawlan
born: 644
died: 701
prominence: 1
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الولي بن محمد
  laqab:
    - أمين الدين
sources:
  - work: kahhala
    at: 10/267
    for:
      - name
      - born
      - died
review:
  status: model-labelled
