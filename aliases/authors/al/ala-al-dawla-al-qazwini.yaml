id: ala-al-dawla-al-qazwini
name:
  ar: علاء الدولة القزويني
  en: Ala al-Dawla al-Qazwini
died: about 998
prominence: 1
fields:
  - poet
regions:
  - iran
  - south-asia
aliases:
  full:
    - علاء الدولة بن يحيى بن عبد اللطيف
ids:
  tdv: kazvini-alauddevle
sources:
  - work: tdv
    at: kazvini-alauddevle
    for:
      - name
review:
  status: model-labelled
