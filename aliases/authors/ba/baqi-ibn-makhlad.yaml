id: baqi-ibn-makhlad
name:
  ar: بقي بن مخلد
  en: Baqi ibn Makhlad
  translit: Baqī ibn Makhlad
born: 201
died: 276
prominence: 3
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
