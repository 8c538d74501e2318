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
  - work: kahhala
    at: 5/236
    for:
      - name
      - died
  - work: hadiyya
    at: 1/574
    for:
      - name
    says:
      died: 687
  - work: tdv
    at: ibn-asakir-ebul-yumn
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
