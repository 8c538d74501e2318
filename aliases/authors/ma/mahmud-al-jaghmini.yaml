id: mahmud-al-jaghmini
name:
  ar: محمود الجغميني
  en: Mahmud al-Jaghmini
died: about 618
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - محمود بن محمد بن عمر
ids:
  viaf: "24458289"
  tdv: cagmini
review:
  status: model-labelled
