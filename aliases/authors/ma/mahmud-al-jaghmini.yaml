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
sources:
  - work: kahhala
    at: 12/198
    for:
      - name
      - died
  - work: tdv
    at: cagmini
    for:
      - name
review:
  status: model-labelled
