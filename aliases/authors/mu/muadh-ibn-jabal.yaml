id: muadh-ibn-jabal
name:
  ar: معاذ بن جبل
  en: Mu'adh ibn Jabal
  translit: Muʻādh ibn Jabal
died: 18
prominence: 4
regions:
  - hijaz
  - yemen
  - syria
aliases:
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الأنصاري
    - الخزرجي
ids:
  tdv: muaz-b-cebel
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
