id: ala-al-dawla-al-simnani
name:
  ar: علاء الدولة السمناني
  en: Ala al-Dawla al-Simnani
born: 659
died: 736
prominence: 2
regions:
  - iran
aliases:
  full:
    - أحمد بن محمد
ids:
  openiti: 0736CalaDawlaSimnani
  tdv: alauddevle-i-simnani
sources:
  - work: kahhala
    at: 2/69
    for:
      - born
      - died
  - work: hadiyya
    at: 1/108
    for:
      - name
      - died
    says:
      born: 670
  - work: tdv
    at: alauddevle-i-simnani
    for:
      - died
review:
  status: model-labelled
