id: ahmad-muharram
name:
  ar: أحمد محرم
  en: Ahmad Muharram
  translit: Aḥmad Muḥarram
born: 1294
died: 1364
prominence: 2
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - أحمد محرم بن حسن
ids:
  openiti: 1364AhmadMuharram
sources:
  - work: kahhala
    at: 2/57
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1364AhmadMuharram
    for:
      - name
      - died
review:
  status: model-labelled
