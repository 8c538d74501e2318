id: ibn-iyas
name:
  ar: ابن إياس
  en: Ibn Iyas
  translit: Ibn Iyās
born: 852
died: about 930
prominence: 3
school: hanafi
tradition: sunni
fields:
  - historian
regions:
  - egypt
teachers:
  - al-suyuti
aliases:
  full:
    - محمد بن أحمد بن إياس
  kunya:
    - أبو البركات
  laqab:
    - زين الدين
  nisba:
    - الحنفي
    - المصري
ids:
  shamela: 1364
  openiti: 0930IbnIyas
  viaf: "69063092"
  tdv: ibn-iyas
sources:
  - work: kahhala
    at: 8/236
    for:
      - name
      - born
    says:
      died: 930
  - work: hadiyya
    at: 2/231
    for:
      - name
      - school
    says:
      died: 930
  - work: tdv
    at: ibn-iyas
    for:
      - name
      - teachers
review:
  status: model-labelled
