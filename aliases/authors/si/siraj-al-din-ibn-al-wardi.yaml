id: siraj-al-din-ibn-al-wardi
name:
  ar: سراج الدين ابن الوردي
  en: Siraj al-Din Ibn al-Wardi
died: 852 or 861
prominence: 2
aliases:
  known-as:
    - ابن الوردي الحفيد
  full:
    - عمر بن المظفر
  kunya:
    - أبو حفص
  laqab:
    - سراج الدين
  nisba:
    - الحلبي
ids:
  shamela: 1130
  openiti: 0852SirajDinIbnWardi
  wikidata: Q116418351
  viaf: "244642288"
  tdv: ibnul-verdi-siraceddin
sources:
  - work: tdv
    at: ibnul-verdi-siraceddin
    for:
      - name
    says:
      died: 861
  - work: shamela
    says:
      died: 852
review:
  status: model-labelled
