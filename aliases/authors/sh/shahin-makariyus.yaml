id: shahin-makariyus
name:
  ar: شاهين مكاريوس
  en: Shahin Makariyus
  translit: Shāhīn Makāriyūs
born: 1269
died: 1328
prominence: 1
fields:
  - historian
regions:
  - egypt
ids:
  openiti: 1328ShahinMakarius
sources:
  - work: kahhala
    at: 4/292
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1328ShahinMakarius
    for:
      - name
      - died
review:
  status: model-labelled
