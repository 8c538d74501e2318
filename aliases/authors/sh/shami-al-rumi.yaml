id: shami-al-rumi
name:
  ar: شمعي الرومي
  en: Sham'i al-Rumi
  translit: Shamʻī al-Rūmī
died: after 1011
prominence: 2
fields:
  - philologist
regions:
  - anatolia
aliases:
  regional:
    - Şem‘î
ids:
  tdv: semi--osmanli-alimi
sources:
  - work: tdv
    at: semi--osmanli-alimi
    for:
      - name
  - work: fihrist
    at: person_90747748
    for:
      - name
review:
  status: model-labelled
