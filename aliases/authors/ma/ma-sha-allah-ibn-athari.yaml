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
review:
  status: model-labelled
