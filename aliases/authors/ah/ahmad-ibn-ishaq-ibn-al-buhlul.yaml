id: ahmad-ibn-ishaq-ibn-al-buhlul
name:
  ar: أحمد بن إسحاق بن البهلول
  en: Ahmad ibn Ishaq ibn al-Buhlul
  translit: Aḥmad ibn Isḥāq ibn al-Buhlūl
born: 231
died: 318
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  kunya:
    - أبو جعفر
  nisba:
    - التنوخي
    - الأنباري
sources:
  - work: kahhala
    at: 1/160
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/58
    for:
      - name
      - born
      - died
review:
  status: model-labelled
