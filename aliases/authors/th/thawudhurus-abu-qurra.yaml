id: thawudhurus-abu-qurra
name:
  ar: ثاوذورس أبو قرة
  en: Thawudhurus Abu Qurra
died: about 215
prominence: 2
tradition: christian
regions:
  - jazira
aliases:
  exonym:
    - Theodore Abu Qurrah
ids:
  tdv: theodore-ebu-kurre
sources:
  - work: tdv
    at: theodore-ebu-kurre
    for:
      - name
review:
  status: model-labelled
