id: abu-amr-al-shaybani
name:
  ar: أبو عمرو الشيباني
  en: Abu Amr al-Shaybani
died: about 206
prominence: 2
aliases:
  full:
    - إسحاق بن مرار
  kunya:
    - أبو عمرو
  nisba:
    - الشيباني
    - الكوفي
ids:
  shamela: 898
  openiti: 0206AbuCamrShaybani
  wikidata: Q16001469
sources:
  - work: kahhala
    at: 2/238
    for:
      - name
    says:
      died: 205
  - work: hadiyya
    at: 1/197
    for:
      - name
    says:
      died: 213
  - work: taqrib
    at: "8275"
    for:
      - name
review:
  status: model-labelled
