id: thaqib-dadah
name:
  ar: ثاقب دده
  en: Thaqib Dadah
  translit: Thāqib Dadah
died: 1148
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Sâkıb Dede
ids:
  tdv: sakib-dede
sources:
  - work: tdv
    at: sakib-dede
    for:
      - name
      - died
review:
  status: model-labelled
