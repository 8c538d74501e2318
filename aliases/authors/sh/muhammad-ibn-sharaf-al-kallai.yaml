id: muhammad-ibn-sharaf-al-kallai
name:
  ar: محمد بن شرف الكلائي
  en: Muhammad ibn Sharaf al-Kalla'i
died: 777
prominence: 2
school: shafii
fields:
  - jurist
  - mathematician
regions:
  - egypt
aliases:
  full:
    - محمد بن شرف
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الكلائي
    - الزبيري
sources:
  - work: kahhala
    at: 10/66
    for:
      - name
      - died
      - school
review:
  status: model-labelled
