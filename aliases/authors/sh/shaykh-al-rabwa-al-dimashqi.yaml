id: shaykh-al-rabwa-al-dimashqi
name:
  ar: شيخ الربوة الدمشقي
  en: Shaykh al-Rabwa al-Dimashqi
born: 654
died: 727
prominence: 2
regions:
  - syria
aliases:
  full:
    - محمد بن أبي طالب
  laqab:
    - شمس الدين
ids:
  openiti: 0727ShamsDinDimashqi
  viaf: "90057935"
  tdv: dimaski-seyhurrabve
sources:
  - work: kahhala
    at: 10/94
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/145
    for:
      - name
      - born
      - died
  - work: tdv
    at: dimaski-seyhurrabve
    for:
      - name
      - died
review:
  status: model-labelled
