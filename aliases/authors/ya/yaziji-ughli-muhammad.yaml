id: yaziji-ughli-muhammad
name:
  ar: يازيجي أوغلي محمد
  en: Yaziji Ughli Muhammad
died: 855
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Yazıcıoğlu Mehmed
ids:
  tdv: yazicioglu-mehmed-efendi
sources:
  - work: tdv
    at: yazicioglu-mehmed-efendi
    for:
      - died
review:
  status: model-labelled
