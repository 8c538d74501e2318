id: abd-al-aziz-al-bishri
name:
  ar: عبد العزيز البشري
  en: Abd al-Aziz al-Bishri
  translit: ʻAbd al-ʻAzīz al-Bishrī
died: 1362
prominence: 2
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1362CabdCazizBishri
sources:
  - work: openiti
    at: 1362CabdCazizBishri
    for:
      - name
      - died
review:
  status: model-labelled
