id: rafii-al-hurufi
name:
  ar: رفيعي الحروفي
  en: Rafi'i al-Hurufi
  translit: Rafīʻī al-Ḥurūfī
died: after 811
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Refîî
ids:
  tdv: refii
sources:
  - work: tdv
    at: refii
    for:
      - name
review:
  status: model-labelled
