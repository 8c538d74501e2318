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
fields:
  - historian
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
  - work: kahhala
    at: 7/275
    for:
      - name
      - died
      - school
    says:
      born: 586
  - work: hadiyya
    at: 1/787
    for:
      - name
      - died
      - school
    says:
      born: 586
  - work: zirikli
    at: ابن العديم
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-adim
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
