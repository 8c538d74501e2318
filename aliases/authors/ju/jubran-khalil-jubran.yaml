id: jubran-khalil-jubran
name:
  ar: جبران خليل جبران
  en: Jubran Khalil Jubran
  translit: Jubrān Khalīl Jubrān
died: 1349
prominence: 5
regions:
  - syria
  - americas
aliases:
  exonym:
    - Kahlil Gibran
ids:
  openiti: 1349JibranKhalilJibran
review:
  status: model-labelled
