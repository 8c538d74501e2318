id: al-wahidi
name:
  ar: الواحدي
  en: al-Wahidi
  translit: al-Wāḥidī
died: 468
prominence: 4
school: shafii
tradition: sunni
regions:
  - khurasan
teachers:
  - al-thalabi
aliases:
  full:
    - علي بن أحمد بن محمد بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الواحدي
    - النيسابوري
    - الشافعي
ids:
  shamela: 1
  openiti: 0468IbnAhmadWahidiNaysaburi
  wikidata: Q12227985
  viaf: "47162937"
  tdv: vahidi--mufessir
note: Exegete and philologist of Nishapur, known for his book on the occasions of revelation.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
