id: salih-ibn-taha-abd-al-wahid
name:
  ar: صالح بن طه عبد الواحد
  en: Salih ibn Taha Abd al-Wahid
died: 1439
prominence: 1
ids:
  shamela: 2581
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
