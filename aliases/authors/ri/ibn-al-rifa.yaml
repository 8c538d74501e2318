id: ibn-al-rifa
name:
  ar: ابن الرفعة
  en: Ibn al-Rif'a
born: 645
died: 710
prominence: 2
school: shafii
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
  - work: kahhala
    at: 2/135
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/103
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnur-rifa
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
