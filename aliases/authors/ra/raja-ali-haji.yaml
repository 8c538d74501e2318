id: raja-ali-haji
name:
  ar: راجا علي حاجي
  en: Raja Ali Haji
died: about 1290
prominence: 2
regions:
  - southeast-asia
ids:
  tdv: raca-ali-haci
sources:
  - work: tdv
    at: raca-ali-haci
    for:
      - name
review:
  status: model-labelled
