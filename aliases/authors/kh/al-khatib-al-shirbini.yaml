id: al-khatib-al-shirbini
name:
  ar: الخطيب الشربيني
  en: al-Khatib al-Shirbini
  translit: al-Khaṭīb al-Shirbīnī
died: 977
prominence: 4
school: shafii
tradition: sunni
fields:
  - jurist
  - exegete
regions:
  - egypt
teachers:
  - shihab-al-din-al-ramli
aliases:
  known-as:
    - الشربيني
  full:
    - محمد بن أحمد
  laqab:
    - شمس الدين
  nisba:
    - الشربيني
    - القاهري
    - الشافعي
ids:
  shamela: 136
  openiti: 0977KhatibShirbini
  wikidata: Q12187052
  viaf: "27237410"
  tdv: sirbini-hatib
note: Shafi'i jurist and exegete of Cairo, commentator on al-Nawawi's Minhaj.
sources:
  - work: kahhala
    at: 8/269
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/250
    for:
      - name
      - school
    says:
      died: about 977
  - work: tdv
    at: sirbini-hatib
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
