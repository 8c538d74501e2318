id: abu-isa-al-warraq
name:
  ar: أبو عيسى الوراق
  en: Abu Isa al-Warraq
  translit: Abū ʻĪsá al-Warrāq
died: about 247
prominence: 2
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - محمد بن هارون
ids:
  tdv: verrak-ebu-isa
sources:
  - work: kahhala
    at: 12/85
    for:
      - name
    says:
      died: 247
  - work: tdv
    at: verrak-ebu-isa
    for:
      - name
review:
  status: model-labelled
