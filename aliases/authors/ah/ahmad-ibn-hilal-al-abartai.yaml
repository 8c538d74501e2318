id: ahmad-ibn-hilal-al-abartai
name:
  ar: أحمد بن هلال العبرتائي
  en: Ahmad ibn Hilal al-Abarta'i
born: 180
died: 267
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن هلال
  kunya:
    - أبو جعفر
  nisba:
    - العبرتائي
    - البغدادي
sources:
  - work: kahhala
    at: 2/198
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/50
    for:
      - name
      - born
      - died
review:
  status: model-labelled
