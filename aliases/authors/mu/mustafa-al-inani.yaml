id: mustafa-al-inani
name:
  ar: مصطفى العناني
  en: Mustafa al-Inani
died: 1362
prominence: 1
fields:
  - litterateur
regions:
  - egypt
sources:
  - work: kahhala
    at: 12/267
    for:
      - name
      - died
review:
  status: model-labelled
