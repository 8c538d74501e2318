id: sayf-ibn-umar
name:
  ar: سيف بن عمر
  en: Sayf ibn Umar
died: about 200 or 180
prominence: 2
aliases:
  full:
    - سيف بن عمر
  nisba:
    - التميمي
    - الضبي
    - الأسيدي
    - الكوفي
ids:
  shamela: 2034
  openiti: 0200SayfIbnCumar
  wikidata: Q6122255
  tdv: seyf-b-omer
sources:
  - work: kahhala
    at: 4/288
    for:
      - name
    says:
      died: 200
  - work: hadiyya
    at: 1/413
    for:
      - name
    says:
      died: 200
  - work: taqrib
    at: "2724"
    for:
      - name
  - work: tdv
    at: seyf-b-omer
    for:
      - name
review:
  status: model-labelled
