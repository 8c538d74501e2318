id: jafar-iyani
name:
  ar: جعفر عياني
  en: Ja'far Iyani
  translit: Jaʻfar ʻIyānī
died: about 1020
prominence: 1
fields:
  - historian
regions:
  - europe
aliases:
  regional:
    - Câfer İyânî
ids:
  tdv: cafer-iyani
sources:
  - work: tdv
    at: cafer-iyani
    for:
      - name
review:
  status: model-labelled
