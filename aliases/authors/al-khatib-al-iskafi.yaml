id: al-khatib-al-iskafi
name:
  ar: الخطيب الإسكافي
  en: al-Khatib al-Iskafi
died: 420
prominence: 2
aliases:
  full:
    - محمد بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الإسكافي
    - الأصبهاني
ids:
  shamela: 1197
  openiti: 0420IbnCabdAllahKhatibIskafi
  wikidata: Q28715082
review:
  status: model-labelled
