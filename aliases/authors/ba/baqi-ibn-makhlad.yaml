id: baqi-ibn-makhlad
name:
  ar: بقي بن مخلد
  en: Baqi ibn Makhlad
  translit: Baqī ibn Makhlad
born: 201
died: 276
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - andalus
teachers:
  - ibn-abi-shayba
aliases:
  full:
    - بقي بن مخلد بن يزيد
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الأندلسي
    - القرطبي
ids:
  shamela: 297
  openiti: 0276IbnMukhalladQurtubi
  wikidata: Q12198825
  tdv: baki-b-mahled
sources:
  - work: kahhala
    at: 3/53
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/233
    for:
      - name
      - born
      - died
  - work: zirikli
    at: بقي بن مخلد
    for:
      - name
      - born
      - died
  - work: tdv
    at: baki-b-mahled
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
