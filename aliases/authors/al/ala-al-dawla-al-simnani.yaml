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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
