id: alti-parmaq-muhammad-afandi
name:
  ar: آلتي پارمق محمد أفندي
  en: Alti Parmaq Muhammad Afandi
  translit: Āltī Pārmaq Muḥammad Afandī
died: 1033
prominence: 2
fields:
  - sufi
  - translator
aliases:
  regional:
    - Altıparmak Mehmed Efendi
ids:
  tdv: altiparmak-mehmed-efendi
sources:
  - work: tdv
    at: altiparmak-mehmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled
