id: al-dahhak-ibn-muzahim
name:
  ar: الضحاك بن مزاحم
  en: al-Dahhak ibn Muzahim
  translit: al-Ḍaḥḥāk ibn Muzāḥim
died: 105
prominence: 3
fields:
  - exegete
regions:
  - khurasan
aliases:
  nisba:
    - الهلالي
ids:
  tdv: dahhak-b-muzahim
sources:
  - work: kahhala
    at: 5/27
    for:
      - name
      - died
  - work: hadiyya
    at: 1/428
    for:
      - name
    says:
      died: 102
  - work: taqrib
    at: "2978"
    for:
      - name
  - work: tdv
    at: dahhak-b-muzahim
    for:
      - name
      - died
review:
  status: model-labelled
