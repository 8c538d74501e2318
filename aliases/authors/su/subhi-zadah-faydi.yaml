id: subhi-zadah-faydi
name:
  ar: صبحي زاده فيضي
  en: Subhi Zadah Faydi
  translit: Ṣubḥī Zādah Fayḍī
died: 1152
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Subhizâde Feyzî
ids:
  tdv: feyzi-subhizade
sources:
  - work: tdv
    at: feyzi-subhizade
    for:
      - name
      - died
review:
  status: model-labelled
