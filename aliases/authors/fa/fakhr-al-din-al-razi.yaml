id: fakhr-al-din-al-razi
name:
  ar: فخر الدين الرازي
  en: Fakhr al-Din al-Razi
  translit: Fakhr al-Dīn al-Rāzī
born: 543 or 544
died: 606
prominence: 5
school: shafii
tradition: sunni
theology: ashari
fields:
  - theologian
  - exegete
  - philosopher
  - legal-theorist
regions:
  - iran
  - central-asia
aliases:
  known-as:
    - الرازي
    - الفخر الرازي
    - ابن خطيب الري
  full:
    - محمد بن عمر بن الحسين
  kunya:
    - أبو عبد الله
  laqab:
    - فخر الدين
  nisba:
    - الرازي
    - التيمي
    - البكري
    - الشافعي
ids:
  shamela: 55
  openiti: 0606FakhrDinRazi
  wikidata: Q333703
  viaf: "90042555"
  lc: n81070765
  tdv: fahreddin-er-razi
note: Ash'ari theologian, philosopher and exegete from Rayy who died in Herat.
sources:
  - work: kahhala
    at: 11/79
    for:
      - died
      - school
    says:
      born: 543
  - work: hadiyya
    at: 2/107
    for:
      - name
      - died
      - school
    says:
      born: 543
  - work: tdv
    at: fahreddin-er-razi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
