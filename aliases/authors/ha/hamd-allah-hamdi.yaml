id: hamd-allah-hamdi
name:
  ar: حمد الله حمدي
  en: Hamd Allah Hamdi
  translit: Ḥamd Allāh Ḥamdī
died: 909
prominence: 2
fields:
  - poet
  - sufi
regions:
  - anatolia
ids:
  tdv: hamdullah-hamdi
sources:
  - work: tdv
    at: hamdullah-hamdi
    for:
      - name
      - died
  - work: fihrist
    at: person_47178052
    for:
      - name
review:
  status: model-labelled
