id: ahmad-ibn-musaddad-al-kazaruni
name:
  ar: أحمد بن مسدد الكازروني
  en: Ahmad ibn Musaddad al-Kazaruni
died: after 887
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - أحمد بن مسدد بن محمد بن عبد العزيز بن عبد السلام
  kunya:
    - أبو الوليد
  nisba:
    - الكازروني
    - المدني
sources:
  - work: kahhala
    at: 2/175
    for:
      - name
      - school
    says:
      died: alive in 887
  - work: hadiyya
    at: 1/134
    for:
      - name
      - died
      - school
review:
  status: model-labelled
