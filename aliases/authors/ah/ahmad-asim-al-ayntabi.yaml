id: ahmad-asim-al-ayntabi
name:
  ar: أحمد عاصم العينتابي
  en: Ahmad Asim al-Ayntabi
  translit: Aḥmad ʻĀṣim al-ʻAyntābī
born: 1169
died: 1235
prominence: 2
fields:
  - philologist
  - historian
regions:
  - anatolia
aliases:
  kunya:
    - أبو الكمال
  regional:
    - Mütercim Âsım Efendi
ids:
  tdv: mutercim-asim-efendi
sources:
  - work: hadiyya
    at: 1/184
    for:
      - name
      - born
      - died
  - work: tdv
    at: mutercim-asim-efendi
    for:
      - name
      - died
review:
  status: model-labelled
