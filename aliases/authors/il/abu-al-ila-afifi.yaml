id: abu-al-ila-afifi
name:
  ar: أبو العلا عفيفي
  en: Abu al-Ila Afifi
  translit: Abū al-ʻIlā ʻAfīfī
died: 1386
prominence: 2
fields:
  - philosopher
regions:
  - egypt
ids:
  openiti: 1385AbuCalaCafifi
sources:
  - work: openiti
    at: 1385AbuCalaCafifi
    for:
      - name
review:
  status: model-labelled
