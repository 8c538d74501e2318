id: najati-bey
name:
  ar: نجاتي بك
  en: Najati Bey
died: 914
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Najati Bey
ids:
  viaf: "261750298"
  tdv: necati-bey
sources:
  - work: hadiyya
    at: 1/810
    for:
      - name
      - died
  - work: tdv
    at: necati-bey
    for:
      - died
review:
  status: model-labelled
