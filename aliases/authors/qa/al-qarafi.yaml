id: al-qarafi
name:
  ar: القرافي
  en: al-Qarafi
  translit: al-Qarāfī
born: 626
died: 684
prominence: 4
school: maliki
tradition: sunni
regions:
  - egypt
teachers:
  - al-izz-ibn-abd-al-salam
  - ibn-al-hajib
aliases:
  full:
    - أحمد بن إدريس بن عبد الرحمن
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - القرافي
    - الصنهاجي
    - المصري
    - المالكي
ids:
  shamela: 615
  openiti: 0684ShihabDinQarafi
  wikidata: Q7496464
  viaf: "90041325"
  tdv: karafi-sehabeddin
note: Maliki jurist and legal theorist of Cairo.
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
