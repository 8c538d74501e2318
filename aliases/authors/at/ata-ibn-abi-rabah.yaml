id: ata-ibn-abi-rabah
name:
  ar: عطاء بن أبي رباح
  en: Ata ibn Abi Rabah
  translit: ʻAṭāʼ ibn Abī Rabāḥ
died: 114
prominence: 4
regions:
  - hijaz
teachers:
  - ibn-abbas
aliases:
  kunya:
    - أبو محمد
  nisba:
    - المكي
ids:
  tdv: ata-b-ebu-rebah
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
