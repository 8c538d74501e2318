id: ibn-mina-al-balabakki
name:
  ar: ابن مينا البعلبكي
  en: Ibn Mina al-Ba'labakki
born: 701
died: 749
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن مينا بن عثمان
  nisba:
    - البعلبكي
sources:
  - work: kahhala
    at: 11/305
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
