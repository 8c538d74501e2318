id: ibn-al-adim
name:
  ar: ابن العديم
  en: Ibn al-Adim
died: 660
prominence: 3
aliases:
  full:
    - عمر بن أحمد بن هبة الله بن أبي جرادة
  kunya:
    - أبو القاسم
  laqab:
    - كمال الدين
  nisba:
    - العقيلي
    - الحلبي
    - الحنفي
ids:
  shamela: 702
  openiti: 0660IbnCadim
  wikidata: Q846536
review:
  status: model-labelled
