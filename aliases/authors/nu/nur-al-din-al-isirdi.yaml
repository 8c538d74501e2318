id: nur-al-din-al-isirdi
name:
  ar: نور الدين الإسعردي
  en: Nur al-Din al-Is'irdi
  translit: Nūr al-Dīn al-Isʻirdī
born: 619
died: 656
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن عبد العزيز
sources:
  - work: kahhala
    at: 11/234
    for:
      - name
  - work: hadiyya
    at: 2/126
    for:
      - name
      - born
      - died
review:
  status: model-labelled
