id: muhammad-ibn-abd-allah-ibn-uthaymin
name:
  ar: محمد بن عبد الله بن عثيمين
  en: Muhammad ibn Abd Allah ibn Uthaymin
died: 1363
prominence: 2
fields:
  - poet
regions:
  - najd
sources:
  - work: kahhala
    at: 10/226
    for:
      - name
      - died
review:
  status: model-labelled
