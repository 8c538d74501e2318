id: muhammad-ibn-abi-bakr-ibn-zurayq
name:
  ar: محمد بن أبي بكر ابن زريق
  en: Muhammad ibn Abi Bakr Ibn Zurayq
born: 812
died: 900
prominence: 2
school: hanbali
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - محمد بن أبي بكر بن عبد الرحمن بن محمد
  kunya:
    - أبو البقاء
  laqab:
    - ناصر الدين
  nisba:
    - الصالحي
sources:
  - work: kahhala
    at: 9/110
    for:
      - name
      - born
      - died
review:
  status: model-labelled
