id: ibn-al-adim
name:
  ar: ابن العديم
  en: Ibn al-Adim
  translit: Ibn al-ʻAdīm
born: 588
died: 660
prominence: 3
school: hanafi
tradition: sunni
regions:
  - syria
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
  viaf: "10028380"
  tdv: ibnul-adim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
