id: khalil-ibn-ishaq
name:
  ar: خليل بن إسحاق الجندي
  en: Khalil ibn Ishaq al-Jundi
died: 767 or 776
prominence: 4
aliases:
  known-as:
    - خليل بن إسحاق
    - سيدي خليل
    - الشيخ خليل
  full:
    - خليل بن إسحاق بن موسى
  kunya:
    - أبو المودة
  laqab:
    - ضياء الدين
  nisba:
    - الجندي
    - المصري
    - المالكي
ids:
  shamela: 568
  openiti: 0767KhalilIbnIshaq
  wikidata: Q5606393
review:
  status: model-labelled
