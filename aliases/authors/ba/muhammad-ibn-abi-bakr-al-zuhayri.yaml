id: muhammad-ibn-abi-bakr-al-zuhayri
name:
  ar: محمد بن أبي بكر الزهيري
  en: Muhammad ibn Abi Bakr al-Zuhayri
died: 1076
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - محمد بن أبي بكر بن محمد بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 9/118
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/291
    for:
      - name
      - died
review:
  status: model-labelled
