id: mani-abd-al-halim-mahmud
name:
  ar: منيع عبد الحليم محمود
  en: Mani Abd al-Halim Mahmud
died: 1430
prominence: 1
regions:
  - egypt
ids:
  shamela: 2471
  openiti: 1430MunicCabdHalimMahmud
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
