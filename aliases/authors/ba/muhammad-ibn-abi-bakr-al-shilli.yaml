id: muhammad-ibn-abi-bakr-al-shilli
name:
  ar: محمد بن أبي بكر الشلي
  en: Muhammad ibn Abi Bakr al-Shilli
  translit: Muḥammad ibn Abī Bakr al-Shillī
born: 1030
died: 1093
prominence: 2
school: shafii
fields:
  - historian
regions:
  - hijaz
aliases:
  full:
    - محمد بن أبي بكر بن أحمد
  kunya:
    - أبو علوي
  laqab:
    - جمال الدين
  nisba:
    - الحضرمي
ids:
  tdv: silli
sources:
  - work: kahhala
    at: 9/105
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/299
    for:
      - name
      - born
    says:
      died: 1096
  - work: tdv
    at: silli
    for:
      - name
      - died
  - work: fihrist
    at: person_8594501
    for:
      - name
review:
  status: model-labelled
