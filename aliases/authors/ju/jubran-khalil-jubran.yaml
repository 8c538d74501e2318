id: jubran-khalil-jubran
name:
  ar: جبران خليل جبران
  en: Jubran Khalil Jubran
  translit: Jubrān Khalīl Jubrān
born: 1301
died: 1349
prominence: 5
fields:
  - poet
  - litterateur
regions:
  - syria
  - americas
aliases:
  full:
    - جبران بن خليل بن ميخائيل
  exonym:
    - Kahlil Gibran
ids:
  openiti: 1349JibranKhalilJibran
  tdv: cibran-halil-cibran
sources:
  - work: kahhala
    at: 3/110
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: cibran-halil-cibran
    for:
      - name
review:
  status: model-labelled
