id: mustafa-ibn-muhammad-al-halabi-al-qadiri
name:
  ar: مصطفى بن محمد الحلبي القادري
  en: Mustafa ibn Muhammad al-Halabi al-Qadiri
died: after 1185
prominence: 1
school: shafii
regions:
  - syria
  - anatolia
aliases:
  full:
    - مصطفى بن محمد بن عبد الباقي بن محمد
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 12/279
    for:
      - name
      - school
    says:
      died: alive in 1185
  - work: hadiyya
    at: 2/452
    for:
      - name
      - school
review:
  status: model-labelled
