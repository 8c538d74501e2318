id: al-akawwak
name:
  ar: العكوك
  en: al-Akawwak
  translit: al-ʻAkawwak
died: 213
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - علي بن جبلة بن مسلم
ids:
  openiti: 0213IbnJabalaShacir
sources:
  - work: openiti
    at: 0213IbnJabalaShacir
    for:
      - name
      - died
review:
  status: model-labelled
