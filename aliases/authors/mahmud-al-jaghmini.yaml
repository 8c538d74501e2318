id: mahmud-al-jaghmini
name:
  ar: محمود الجغميني
  en: Mahmud al-Jaghmini
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - محمود بن محمد بن عمر
review:
  status: model-labelled
