id: qutb-al-din-al-nahrawali
name:
  ar: قطب الدين النهروالي
  en: Qutb al-Din al-Nahrawali
born: 917
died: 988 or 990
prominence: 2
school: hanafi
regions:
  - hijaz
aliases:
  full:
    - محمد بن أحمد
ids:
  openiti: 0990QutbDinNahrawani
  viaf: "90051031"
  tdv: nehrevali
sources:
  - work: kahhala
    at: 9/17
    for:
      - born
      - school
    says:
      died: 990
  - work: tdv
    at: nehrevali
    for:
      - born
    says:
      died: 990
review:
  status: model-labelled
