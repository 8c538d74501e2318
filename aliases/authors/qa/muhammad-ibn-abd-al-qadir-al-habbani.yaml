id: muhammad-ibn-abd-al-qadir-al-habbani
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
  full:
    - محمد بن عبد القادر بن أحمد بن أبي بكر بن إسرائيل
  nisba:
    - الإسرائيلي
sources:
  - work: kahhala
    at: 10/180
    for:
      - name
      - born
      - died
review:
  status: model-labelled
