id: ahmad-abu-ali
name:
  ar: أحمد أبو علي
  en: Ahmad Abu Ali
died: 1355
prominence: 1
fields:
  - bibliographer
regions:
  - egypt
sources:
  - work: kahhala
    at: 2/128
    for:
      - name
      - died
review:
  status: model-labelled
