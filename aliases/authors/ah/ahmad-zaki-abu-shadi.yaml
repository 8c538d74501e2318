id: ahmad-zaki-abu-shadi
name:
  ar: أحمد زكي أبو شادي
  en: Ahmad Zaki Abu Shadi
  translit: Aḥmad Zakī Abū Shādī
died: 1374
prominence: 2
fields:
  - poet
regions:
  - egypt
ids:
  openiti: 1374AhmadZakiAbuShadi
sources:
  - work: openiti
    at: 1374AhmadZakiAbuShadi
    for:
      - name
      - died
review:
  status: model-labelled
