id: sun-allah-ghaybi
name:
  ar: صنع الله غيبي
  en: Sun Allah Ghaybi
  translit: Ṣunʻ Allāh Ghaybī
died: after 1087
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Sun‘ullah Gaybî
ids:
  tdv: sunullah-gaybi
sources:
  - work: tdv
    at: sunullah-gaybi
    for:
      - name
review:
  status: model-labelled
