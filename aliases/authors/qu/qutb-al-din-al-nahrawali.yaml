id: qutb-al-din-al-nahrawali
name:
  ar: قطب الدين النهروالي
  en: Qutb al-Din al-Nahrawali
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
review:
  status: model-labelled
