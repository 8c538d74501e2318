id: khwajah-nazar-huwayda
name:
  ar: خواجه نظر هويدا
  en: Khwajah Nazar Huwayda
  translit: Khwājah Naẓar Huwaydā
died: 1195
prominence: 2
fields:
  - sufi
  - poet
regions:
  - central-asia
ids:
  tdv: huveyda
sources:
  - work: tdv
    at: huveyda
    for:
      - name
      - died
review:
  status: model-labelled
