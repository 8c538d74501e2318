id: nizar-qabbani
name:
  ar: نزار قباني
  en: Nizar Qabbani
  translit: Nizār Qabbānī
died: 1419
prominence: 5
fields:
  - poet
regions:
  - syria
ids:
  tdv: kabbani-nizar
sources:
  - work: tdv
    at: kabbani-nizar
    for:
      - name
review:
  status: model-labelled
