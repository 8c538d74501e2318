id: abu-bakr-kani
name:
  ar: أبو بكر كاني
  en: Abu Bakr Kani
  translit: Abū Bakr Kānī
died: 1206
prominence: 2
fields:
  - poet
  - litterateur
aliases:
  regional:
    - Ebûbekir Kânî
ids:
  tdv: kani
sources:
  - work: tdv
    at: kani
    for:
      - name
      - died
review:
  status: model-labelled
