id: wasil-ibn-ata
name:
  ar: واصل بن عطاء
  en: Wasil ibn Ata
  translit: Wāṣil ibn ʻAṭāʼ
born: 80
died: 131
prominence: 3
tradition: mutazili
regions:
  - iraq
teachers:
  - al-hasan-al-basri
aliases:
  full:
    - واصل بن عطاء
  kunya:
    - أبو حذيفة
  nisba:
    - البصري
    - المعتزلي
ids:
  shamela: 1155
  tdv: vasil-b-ata
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
