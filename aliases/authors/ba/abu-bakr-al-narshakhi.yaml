id: abu-bakr-al-narshakhi
name:
  ar: أبو بكر النرشخي
  en: Abu Bakr al-Narshakhi
died: 348
prominence: 2
fields:
  - historian
regions:
  - central-asia
aliases:
  known-as:
    - النرشخي
  full:
    - محمد بن جعفر بن زكريا
ids:
  tdv: nersahi
sources:
  - work: tdv
    at: nersahi
    for:
      - name
      - died
review:
  status: model-labelled
