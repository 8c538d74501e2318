id: marun-abbud
name:
  ar: مارون عبود
  en: Marun Abbud
  translit: Mārūn ʻAbbūd
died: 1381
prominence: 2
fields:
  - litterateur
regions:
  - syria
ids:
  openiti: 1381MarunCabbud
sources:
  - work: openiti
    at: 1381MarunCabbud
    for:
      - name
      - died
review:
  status: model-labelled
