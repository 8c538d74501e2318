id: raja-ali-haji
name:
  ar: راجا علي حاجي
  en: Raja Ali Haji
died: about 1290
prominence: 2
regions:
  - southeast-asia
review:
  status: model-labelled
