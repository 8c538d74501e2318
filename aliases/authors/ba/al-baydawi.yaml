id: al-baydawi
name:
  ar: البيضاوي
  en: al-Baydawi
  translit: al-Bayḍāwī
died: 685
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - exegete
  - theologian
  - legal-theorist
regions:
  - iran
aliases:
  known-as:
    - القاضي البيضاوي
    - ناصر الدين البيضاوي
  full:
    - عبد الله بن عمر بن محمد
  kunya:
    - أبو سعيد
    - أبو الخير
  laqab:
    - ناصر الدين
  nisba:
    - البيضاوي
    - الشيرازي
    - الشافعي
ids:
  shamela: 104
  openiti: 0685NasirDinBaydawi
  wikidata: Q287573
  viaf: "44541329"
  lc: n82085851
  tdv: beyzavi
note: Exegete, theologian and judge of Shiraz.
sources:
  - work: kahhala
    at: 6/97
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/462
    for:
      - name
      - school
    says:
      died: 691
  - work: tdv
    at: beyzavi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
