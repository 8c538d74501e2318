id: nawi-zada-atai
name:
  ar: نوعي زاده عطائي
  en: Naw'i Zada Ata'i
died: 1044 or 1045
prominence: 2
regions:
  - anatolia
sources:
  - work: kahhala
    at: 6/284
    says:
      died: 1044
  - work: hadiyya
    at: 2/277
    says:
      died: 1044
review:
  status: model-labelled
