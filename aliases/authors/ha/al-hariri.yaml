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
fields:
  - litterateur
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
  - work: kahhala
    at: 8/108
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/827
    for:
      - name
      - born
      - died
  - work: tdv
    at: hariri
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
