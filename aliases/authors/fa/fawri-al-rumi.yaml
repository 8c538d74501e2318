id: fawri-al-rumi
name:
  ar: فوري الرومي
  en: Fawri al-Rumi
  translit: Fawrī al-Rūmī
died: 978
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - أحمد بن عبد الله
  regional:
    - Fevrî
ids:
  tdv: fevri
sources:
  - work: hadiyya
    at: 1/147
    for:
      - name
      - died
  - work: tdv
    at: fevri
    for:
      - name
      - died
review:
  status: model-labelled
