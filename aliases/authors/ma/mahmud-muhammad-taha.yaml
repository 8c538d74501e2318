id: mahmud-muhammad-taha
name:
  ar: محمود محمد طه
  en: Mahmud Muhammad Taha
born: 1335
died: 1405
prominence: 2
regions:
  - sub-saharan-africa
ids:
  tdv: mahmud-muhammed-taha
sources:
  - work: takmila
    at: "577"
    for:
      - name
      - born
      - died
  - work: tdv
    at: mahmud-muhammed-taha
    for:
      - name
review:
  status: model-labelled
