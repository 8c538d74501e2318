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
  - work: tdv
    for:
      - teachers
review:
  status: model-labelled
