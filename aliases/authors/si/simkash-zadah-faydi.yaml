id: simkash-zadah-faydi
name:
  ar: سيمكش زاده فيضي
  en: Simkash Zadah Faydi
  translit: Sīmkash Zādah Fayḍī
died: 1102
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Simkeşzâde Feyzî
ids:
  tdv: simkeszade-feyzi
sources:
  - work: tdv
    at: simkeszade-feyzi
    for:
      - name
      - died
review:
  status: model-labelled
