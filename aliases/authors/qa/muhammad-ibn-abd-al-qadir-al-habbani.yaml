id: muhammad-ibn-abd-al-qadir-al-habbani
former_ids:
  - muhammad-ibn-israil-al-yamani
name:
  ar: محمد بن عبد القادر الحباني
  en: Muhammad ibn Abd al-Qadir al-Habbani
born: 957
died: 1015
prominence: 1
fields:
  - philologist
regions:
  - yemen
aliases:
  known-as:
    - محمد ابن إسرائيل اليمني
    - Muhammad Ibn Isra'il al-Yamani
  full:
    - محمد بن عبد القادر بن أحمد بن أبي بكر بن إسرائيل
  nisba:
    - الإسرائيلي
    - اليمني
sources:
  - work: kahhala
    at: 10/180
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/266
    for:
      - died
    says:
      name: محمد ابن إسرائيل اليمني
review:
  status: model-labelled
