id: lutf-allah-jahhaf
name:
  ar: لطف الله جحاف
  en: Lutf Allah Jahhaf
born: 1189
died: 1243
prominence: 2
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - لطف الله بن أحمد بن لطف الله
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 8/153
    for:
      - name
      - born
      - died
review:
  status: model-labelled
