id: lutf-allah-al-zafiri
name:
  ar: لطف الله الظفيري
  en: Lutf Allah al-Zafiri
died: 1035
prominence: 2
fields:
  - grammarian
  - rhetorician
regions:
  - yemen
aliases:
  full:
    - لطف الله بن محمد
  nisba:
    - الظفيري
    - اليماني
sources:
  - work: kahhala
    at: 8/155
    for:
      - name
      - died
  - work: hadiyya
    at: 1/840
    for:
      - name
      - died
review:
  status: model-labelled
