id: tantawi-jawhari
name:
  ar: طنطاوي جوهري
  en: Tantawi Jawhari
  translit: Ṭanṭāwī Jawharī
born: 1287
died: 1358 or 1359
prominence: 2
fields:
  - exegete
regions:
  - egypt
ids:
  openiti: 1358TantawiJawhari
sources:
  - work: kahhala
    at: 5/42
    for:
      - name
      - born
    says:
      died: 1359
  - work: openiti
    at: 1358TantawiJawhari
    for:
      - name
    says:
      died: 1358
review:
  status: model-labelled
