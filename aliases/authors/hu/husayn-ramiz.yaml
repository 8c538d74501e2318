id: husayn-ramiz
name:
  ar: حسين رامز
  en: Husayn Ramiz
  translit: Ḥusayn Rāmiz
died: 1202
prominence: 2
fields:
  - historian
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Râmiz
ids:
  tdv: ramiz
sources:
  - work: tdv
    at: ramiz
    for:
      - name
      - died
review:
  status: model-labelled
