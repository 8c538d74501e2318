id: al-jahiz
name:
  ar: الجاحظ
  en: al-Jahiz
  translit: al-Jāḥiẓ
born: about 160
died: 255
prominence: 5
tradition: mutazili
theology: mutazili
fields:
  - litterateur
  - theologian
regions:
  - iraq
teachers:
  - al-asmai
  - abu-ubayda-mamar-ibn-al-muthanna
  - al-akhfash-al-awsat
aliases:
  full:
    - عمرو بن بحر بن محبوب
  kunya:
    - أبو عثمان
  laqab:
    - الجاحظ
  nisba:
    - الكناني
    - الليثي
    - البصري
    - المعتزلي
ids:
  shamela: 787
  openiti: 0255Jahiz
  wikidata: Q113399773
  viaf: "11070"
  tdv: cahiz
note: Prose writer and Mu'tazili theologian of Basra.
sources:
  - work: kahhala
    at: 8/7
    for:
      - name
      - died
    says:
      born: 150
  - work: hadiyya
    at: 1/802
    for:
      - died
    says:
      born: 150
  - work: tdv
    at: cahiz
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
