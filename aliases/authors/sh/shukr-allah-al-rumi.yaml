id: shukr-allah-al-rumi
name:
  ar: شكر الله الرومي
  en: Shukr Allah al-Rumi
  translit: Shukr Allāh al-Rūmī
died: after 868
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Şükrullah
ids:
  tdv: sukrullah
sources:
  - work: tdv
    at: sukrullah
    for:
      - name
review:
  status: model-labelled
