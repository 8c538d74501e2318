id: al-hariri
name:
  ar: الحريري
  en: al-Hariri
  translit: al-Ḥarīrī
born: 446
died: 516
prominence: 4
school: shafii
tradition: sunni
regions:
  - iraq
aliases:
  full:
    - القاسم بن علي بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الحريري
    - البصري
  epithet:
    - صاحب المقامات
ids:
  shamela: 53
  openiti: 0516IbnCaliHariri
  wikidata: Q286097
  viaf: "9907600"
  lc: n82164402
  tdv: hariri
note: Prose stylist and grammarian of Basra, author of the Maqamat.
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
