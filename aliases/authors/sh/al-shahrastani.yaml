id: al-shahrastani
name:
  ar: الشهرستاني
  en: al-Shahrastani
  translit: al-Shahrastānī
born: about 479
died: 548
prominence: 4
school: shafii
fields:
  - theologian
regions:
  - khurasan
aliases:
  full:
    - محمد بن عبد الكريم بن أحمد
  kunya:
    - أبو الفتح
  laqab:
    - تاج الدين
  nisba:
    - الشهرستاني
    - الشافعي
ids:
  shamela: 139
  openiti: 0548Shahrastani
  wikidata: Q1050887
  viaf: "12144648170717686400"
  lc: n83043209
  tdv: sehristani
note: Theologian of Khurasan and historian of religions and sects.
sources:
  - work: kahhala
    at: 10/187
    for:
      - name
      - died
      - school
    says:
      born: 467
  - work: hadiyya
    at: 2/91
    for:
      - name
      - died
    says:
      born: 469
  - work: zirikli
    at: الشهرستاني
    for:
      - name
      - died
    says:
      born: 479
  - work: tdv
    at: sehristani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
