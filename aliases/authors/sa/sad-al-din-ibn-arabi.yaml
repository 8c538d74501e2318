id: sad-al-din-ibn-arabi
name:
  ar: سعد الدين ابن عربي
  en: Sa'd al-Din Ibn Arabi
born: 618
died: 656
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن علي بن عربي
  laqab:
    - سعد الدين
  nisba:
    - الطائي
    - الحاتمي
sources:
  - work: kahhala
    at: 11/248
    for:
      - name
      - born
      - died
review:
  status: model-labelled
