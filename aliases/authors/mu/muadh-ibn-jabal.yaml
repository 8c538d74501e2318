id: muadh-ibn-jabal
name:
  ar: معاذ بن جبل
  en: Mu'adh ibn Jabal
  translit: Muʻādh ibn Jabal
died: 18
prominence: 4
fields:
  - jurist
regions:
  - hijaz
  - yemen
  - syria
aliases:
  full:
    - معاذ بن جبل بن عمرو
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الأنصاري
    - الخزرجي
ids:
  tdv: muaz-b-cebel
sources:
  - work: taqrib
    at: "6725"
    for:
      - name
      - aliases
  - work: tdv
    at: muaz-b-cebel
    for:
      - name
      - died
review:
  status: model-labelled
