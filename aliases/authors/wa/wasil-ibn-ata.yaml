id: wasil-ibn-ata
name:
  ar: واصل بن عطاء
  en: Wasil ibn Ata
  translit: Wāṣil ibn ʻAṭāʼ
born: 80
died: 131
prominence: 3
tradition: mutazili
theology: mutazili
fields:
  - theologian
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
  - work: kahhala
    at: 13/159
    for:
      - name
      - born
      - died
  - work: tdv
    at: vasil-b-ata
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
