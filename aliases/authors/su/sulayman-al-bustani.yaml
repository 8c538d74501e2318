id: sulayman-al-bustani
name:
  ar: سليمان البستاني
  en: Sulayman al-Bustani
  translit: Sulaymān al-Bustānī
born: 1273
died: 1343
prominence: 2
fields:
  - translator
  - litterateur
regions:
  - syria
aliases:
  full:
    - سليمان بن خطار بن سلوم
ids:
  openiti: 1343SulaymanBustani
sources:
  - work: kahhala
    at: 4/260
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1343SulaymanBustani
    for:
      - name
      - died
review:
  status: model-labelled
