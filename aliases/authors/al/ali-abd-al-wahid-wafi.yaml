id: ali-abd-al-wahid-wafi
name:
  ar: علي عبد الواحد وافي
  en: Ali Abd al-Wahid Wafi
born: 1319
died: 1412
prominence: 2
regions:
  - egypt
ids:
  shamela: 1408
sources:
  - work: takmila
    at: "387"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
