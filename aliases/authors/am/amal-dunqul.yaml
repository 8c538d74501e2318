id: amal-dunqul
name:
  ar: أمل دنقل
  en: Amal Dunqul
  translit: Amal Dunqul
born: 1359
died: 1403
prominence: 3
fields:
  - poet
regions:
  - egypt
sources:
  - work: takmila
    at: "451"
    for:
      - name
      - born
      - died
review:
  status: model-labelled
