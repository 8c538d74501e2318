id: muhammad-ibn-khalaf-al-ilbiri
name:
  ar: محمد بن خلف الإلبيري
  en: Muhammad ibn Khalaf al-Ilbiri
born: 457
died: 537
prominence: 1
fields:
  - theologian
regions:
  - andalus
aliases:
  full:
    - محمد بن خلف بن موسى
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
    - الأوسي
    - الإلبيري
sources:
  - work: kahhala
    at: 9/286
    for:
      - name
      - born
      - died
review:
  status: model-labelled
