id: ma-sha-allah-ibn-athari
name:
  ar: ما شاء الله بن أثري
  en: Ma Sha Allah ibn Athari
died: about 200
prominence: 2
regions:
  - iraq
aliases:
  exonym:
    - Messahala
ids:
  tdv: masaallah-b-eseri
sources:
  - work: kahhala
    at: 8/167
    for:
      - name
    says:
      died: alive in 198
  - work: tdv
    at: masaallah-b-eseri
    for:
      - name
review:
  status: model-labelled
