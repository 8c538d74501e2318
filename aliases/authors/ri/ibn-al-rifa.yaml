id: ibn-al-rifa
name:
  ar: ابن الرفعة
  en: Ibn al-Rif'a
died: 710
prominence: 2
aliases:
  full:
    - أحمد بن محمد بن علي
  kunya:
    - أبو العباس
  laqab:
    - نجم الدين
  nisba:
    - الأنصاري
    - المصري
    - الشافعي
ids:
  shamela: 2654
  openiti: 0710IbnRifca
  wikidata: Q61763021
  tdv: ibnur-rifa
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
