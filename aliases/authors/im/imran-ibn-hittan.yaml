id: imran-ibn-hittan
name:
  ar: عمران بن حطان
  en: Imran ibn Hittan
died: 84
prominence: 2
fields:
  - poet
regions:
  - iraq
ids:
  tdv: imran-b-hittan
sources:
  - work: tdv
    at: imran-b-hittan
    for:
      - name
      - died
review:
  status: model-labelled
