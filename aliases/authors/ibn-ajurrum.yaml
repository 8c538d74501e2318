id: ibn-ajurrum
name:
  ar: ابن آجروم
  en: Ibn Ajurrum
died: 723
prominence: 4
aliases:
  full:
    - محمد بن محمد بن داود
  kunya:
    - أبو عبد الله
  nisba:
    - الصنهاجي
    - الفاسي
ids:
  shamela: 1591
  openiti: 0723IbnAjrum
  wikidata: Q2995629
review:
  status: model-labelled
