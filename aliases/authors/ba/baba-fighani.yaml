id: baba-fighani
name:
  ar: بابا فغاني
  en: Baba Fighani
died: 925
prominence: 2
regions:
  - iran
aliases:
  nisba:
    - الشيرازي
ids:
  viaf: "79448735"
  tdv: figani-baba
sources:
  - work: tdv
    at: figani-baba
    for:
      - name
      - died
review:
  status: model-labelled
