id: abu-al-nasr-al-tarabulusi
name:
  ar: أبو النصر الطرابلسي
  en: Abu al-Nasr al-Tarabulusi
died: after 1218
prominence: 1
school: hanafi
fields:
  - litterateur
aliases:
  full:
    - محمد بن عبد الله
  kunya:
    - أبو النصر
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 10/220
    for:
      - name
      - school
    says:
      died: 1218
  - work: hadiyya
    at: 2/354
    for:
      - name
      - died
      - school
review:
  status: model-labelled
