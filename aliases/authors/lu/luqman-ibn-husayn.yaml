id: luqman-ibn-husayn
name:
  ar: لقمان بن حسين
  en: Luqman ibn Husayn
  translit: Luqmān ibn Ḥusayn
died: after 1010
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Seyyid Lokmân
ids:
  tdv: lokman-b-huseyin
sources:
  - work: tdv
    at: lokman-b-huseyin
    for:
      - name
review:
  status: model-labelled
