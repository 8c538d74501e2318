id: ibn-aqil-al-nahwi
name:
  ar: ابن عقيل النحوي
  en: Ibn Aqil al-Nahwi
died: 769
prominence: 4
aliases:
  known-as:
    - ابن عقيل
  full:
    - عبد الله بن عبد الرحمن بن عقيل
  kunya:
    - أبو محمد
  laqab:
    - بهاء الدين
  nisba:
    - العقيلي
    - الهمداني
    - المصري
    - الشافعي
ids:
  shamela: 350
  openiti: 0769IbnCaqilBahaDinMisri
  wikidata: Q12178189
review:
  status: model-labelled
