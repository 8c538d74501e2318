id: yaqub-ibn-tariq
name:
  ar: يعقوب بن طارق
  en: Ya'qub ibn Tariq
  translit: Yaʻqūb ibn Ṭāriq
died: about 180
prominence: 2
fields:
  - astronomer
regions:
  - iraq
aliases:
  nisba:
    - البغدادي
ids:
  tdv: yakub-b-tarik
sources:
  - work: tdv
    at: yakub-b-tarik
    for:
      - name
review:
  status: model-labelled
