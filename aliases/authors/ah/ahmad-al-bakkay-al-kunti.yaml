id: ahmad-al-bakkay-al-kunti
name:
  ar: أحمد البكاي الكنتي
  en: Ahmad al-Bakkay al-Kunti
  translit: Aḥmad al-Bakkāy al-Kuntī
died: 1281
prominence: 2
school: maliki
fields:
  - sufi
regions:
  - west-africa
aliases:
  full:
    - أحمد بن محمد بن المختار
ids:
  tdv: kunti-ahmed-b-muhammed
sources:
  - work: tdv
    at: kunti-ahmed-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
