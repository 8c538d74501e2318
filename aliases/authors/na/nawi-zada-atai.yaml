id: nawi-zada-atai
name:
  ar: نوعي زاده عطائي
  en: Naw'i Zada Ata'i
died: 1044 or 1045
prominence: 2
regions:
  - anatolia
review:
  status: model-labelled
