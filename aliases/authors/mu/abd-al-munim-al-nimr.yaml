id: abd-al-munim-al-nimr
name:
  ar: عبد المنعم النمر
  en: Abd al-Mun'im al-Nimr
died: 1411
prominence: 1
regions:
  - egypt
ids:
  shamela: 2491
sources:
  - work: takmila
    at: "363"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
