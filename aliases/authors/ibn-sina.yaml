id: ibn-sina
name:
  ar: ابن سينا
  en: Ibn Sina
died: 428
prominence: 5
aliases:
  full:
    - الحسين بن عبد الله بن سينا
  kunya:
    - أبو علي
  laqab:
    - شرف الملك
  epithet:
    - الشيخ الرئيس
  exonym:
    - Avicenna
    - Avicenne
  regional:
    - Bu Ali Sina
ids:
  shamela: 640
  openiti: 0428IbnSina
  wikidata: Q8011
review:
  status: model-labelled
