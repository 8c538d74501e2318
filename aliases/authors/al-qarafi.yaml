id: al-qarafi
name:
  ar: القرافي
  en: al-Qarafi
died: 684
prominence: 4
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
review:
  status: model-labelled
