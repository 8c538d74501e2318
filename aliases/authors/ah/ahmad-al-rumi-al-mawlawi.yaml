id: ahmad-al-rumi-al-mawlawi
name:
  ar: أحمد الرومي المولوي
  en: Ahmad al-Rumi al-Mawlawi
  translit: Aḥmad al-Rūmī al-Mawlawī
died: 8th century
prominence: 2
fields:
  - sufi
regions:
  - south-asia
aliases:
  regional:
    - Ahmed-i Rûmî
ids:
  tdv: ahmed-i-rumi
sources:
  - work: tdv
    at: ahmed-i-rumi
    for:
      - name
review:
  status: model-labelled
