id: al-shahrastani
name:
  ar: الشهرستاني
  en: al-Shahrastani
  translit: al-Shahrastānī
born: about 479
died: 548
prominence: 4
school: shafii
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
