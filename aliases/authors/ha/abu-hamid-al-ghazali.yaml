id: abu-hamid-al-ghazali
name:
  ar: أبو حامد الغزالي
  en: Abu Hamid al-Ghazali
  translit: Abū Ḥāmid al-Ghazālī
born: 450
died: 505
prominence: 5
school: shafii
tradition: sunni
theology: ashari
fields:
  - theologian
  - jurist
  - sufi
  - legal-theorist
regions:
  - khurasan
  - iraq
teachers:
  - al-juwayni
aliases:
  known-as:
    - الغزالي
    - محمد غزالي طوسي
    - الإمام الغزالي
    - الإمام محمد الغزالي
  full:
    - محمد بن محمد بن محمد بن أحمد
  kunya:
    - أبو حامد
  laqab:
    - زين الدين
  nisba:
    - الغزالي
    - الطوسي
    - الشافعي
  epithet:
    - حجة الإسلام
  exonym:
    - Algazel
    - Algazelus
    - Algazali
ids:
  shamela: 619
  openiti: 0505Ghazali
  wikidata: Q9546
  viaf: "31996761"
  lc: n82097778
  tdv: gazzali
note: Theologian, jurist and Sufi of Tus, author of the Ihya.
sources:
  - work: kahhala
    at: 11/266
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الغزالي
    for:
      - name
      - born
      - died
  - work: tdv
    at: gazzali
    for:
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
