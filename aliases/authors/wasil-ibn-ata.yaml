id: wasil-ibn-ata
name:
  ar: واصل بن عطاء
  en: Wasil ibn Ata
died: 131
prominence: 3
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
review:
  status: model-labelled
