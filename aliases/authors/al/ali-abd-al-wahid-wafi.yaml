id: ali-abd-al-wahid-wafi
name:
  ar: علي عبد الواحد وافي
  en: Ali Abd al-Wahid Wafi
died: 1412
prominence: 2
regions:
  - egypt
ids:
  shamela: 1408
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
