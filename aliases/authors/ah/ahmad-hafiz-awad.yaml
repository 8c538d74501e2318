id: ahmad-hafiz-awad
name:
  ar: أحمد حافظ عوض
  en: Ahmad Hafiz Awad
  translit: Aḥmad Ḥāfiẓ ʻAwaḍ
born: 1294
died: 1370 or 1369
prominence: 1
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1369AhmadHafizCawad
sources:
  - work: kahhala
    at: 1/186
    for:
      - name
      - born
    says:
      died: 1370
  - work: openiti
    at: 1369AhmadHafizCawad
    for:
      - name
    says:
      died: 1369
review:
  status: model-labelled
