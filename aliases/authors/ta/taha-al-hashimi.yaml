id: taha-al-hashimi
name:
  ar: طه الهاشمي
  en: Taha al-Hashimi
  translit: Ṭāhā al-Hāshimī
died: 1380
prominence: 1
fields:
  - statesman
  - historian
regions:
  - iraq
ids:
  openiti: 1380TahaHashimi
sources:
  - work: openiti
    at: 1380TahaHashimi
    for:
      - name
      - died
review:
  status: model-labelled
