id: bali-afandi-al-sufiyawi
name:
  ar: بالي أفندي الصوفيوي
  en: Bali Afandi al-Sufiyawi
  translit: Bālī Afandī al-Ṣūfiyawī
died: 960
prominence: 2
fields:
  - sufi
regions:
  - europe
aliases:
  regional:
    - Sofyalı Bâlî Efendi
ids:
  tdv: bali-efendi-sofyali
sources:
  - work: tdv
    at: bali-efendi-sofyali
    for:
      - name
      - died
review:
  status: model-labelled
