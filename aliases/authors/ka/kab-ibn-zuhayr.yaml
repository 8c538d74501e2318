id: kab-ibn-zuhayr
name:
  ar: كعب بن زهير
  en: Ka'b ibn Zuhayr
  translit: Kaʻb ibn Zuhayr
died: about 26
prominence: 4
fields:
  - poet
regions:
  - arabia
teachers:
  - zuhayr-ibn-abi-sulma
aliases:
  full:
    - كعب بن زهير بن أبي سلمى
ids:
  openiti: 0026KacbIbnZuhayr
  viaf: "37708375"
  tdv: kab-b-zuheyr
note: Poet and Companion who recited the ode Banat Su'ad before the Prophet.
sources:
  - work: kahhala
    at: 8/144
    for:
      - name
    says:
      died: 26
  - work: tdv
    at: kab-b-zuheyr
    for:
      - name
review:
  status: model-labelled
