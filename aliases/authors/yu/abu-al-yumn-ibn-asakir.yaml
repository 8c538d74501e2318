id: abu-al-yumn-ibn-asakir
name:
  ar: أبو اليمن بن عساكر
  en: Abu al-Yumn ibn Asakir
died: 686
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - عبد الصمد بن عبد الوهاب
  kunya:
    - أبو اليمن
  laqab:
    - أمين الدين
  nisba:
    - الدمشقي
ids:
  shamela: 1880
  openiti: 0686AbuYamanIbnCasakir
  tdv: ibn-asakir-ebul-yumn
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
