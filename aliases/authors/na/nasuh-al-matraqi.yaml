id: nasuh-al-matraqi
name:
  ar: نصوح المطراقي
  en: Nasuh al-Matraqi
  translit: Naṣūḥ al-Maṭrāqī
died: about 971
prominence: 2
fields:
  - historian
  - mathematician
regions:
  - anatolia
aliases:
  regional:
    - Matrakçı Nasuh
ids:
  tdv: matrakci-nasuh
sources:
  - work: tdv
    at: matrakci-nasuh
    for:
      - name
review:
  status: model-labelled
