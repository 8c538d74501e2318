id: al-wahidi
name:
  ar: الواحدي
  en: al-Wahidi
  translit: al-Wāḥidī
died: 468
prominence: 4
school: shafii
tradition: sunni
fields:
  - exegete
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
  - work: kahhala
    at: 7/26
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/692
    for:
      - name
      - died
  - work: tdv
    at: vahidi--mufessir
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
