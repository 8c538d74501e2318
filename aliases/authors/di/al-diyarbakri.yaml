id: al-diyarbakri
name:
  ar: الديار بكري
  en: al-Diyarbakri
died: about 966
prominence: 2
aliases:
  full:
    - حسين بن محمد بن الحسن
  nisba:
    - الدياربكري
ids:
  shamela: 1366
  openiti: 0966HusaynDiyarbakri
  wikidata: Q12187509
  viaf: "90056417"
sources:
  - work: kahhala
    at: 4/47
    for:
      - name
    says:
      died: 966
  - work: hadiyya
    at: 1/319
    for:
      - name
    says:
      died: 966
review:
  status: model-labelled
