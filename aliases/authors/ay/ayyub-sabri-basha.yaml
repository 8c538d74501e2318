id: ayyub-sabri-basha
name:
  ar: أيوب صبري باشا
  en: Ayyub Sabri Basha
died: 1308
prominence: 2
aliases:
  regional:
    - Eyüp Sabri Paşa
ids:
  shamela: 3151
sources:
  - work: hadiyya
    at: 1/229
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
