id: najjar-zadah-rida
name:
  ar: نجار زاده رضا
  en: Najjar Zadah Rida
  translit: Najjār Zādah Riḍā
born: 1090
died: 1159
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Neccârzâde Rızâ Efendi
ids:
  tdv: neccarzade-riza-efendi
sources:
  - work: tdv
    at: neccarzade-riza-efendi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
