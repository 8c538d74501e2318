id: ahmad-ibn-mani
name:
  ar: أحمد بن منيع
  en: Ahmad ibn Mani
  translit: Aḥmad ibn Manīʻ
born: 160
died: 244
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن منيع بن عبد الرحمن
  kunya:
    - أبو جعفر
  nisba:
    - البغوي
    - البغدادي
ids:
  tdv: ahmed-b-meni
sources:
  - work: kahhala
    at: 2/184
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/48
    for:
      - name
    says:
      died: 243
  - work: tdv
    at: ahmed-b-meni
    for:
      - name
      - died
review:
  status: model-labelled
