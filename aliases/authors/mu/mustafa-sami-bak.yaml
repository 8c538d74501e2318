id: mustafa-sami-bak
name:
  ar: مصطفى سامي بك
  en: Mustafa Sami Bak
  translit: Muṣṭafá Sāmī Bak
died: 1146
prominence: 2
fields:
  - poet
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Arpaemînizâde Mustafa Sâmi
ids:
  tdv: mustafa-sami-bey
sources:
  - work: tdv
    at: mustafa-sami-bey
    for:
      - name
      - died
review:
  status: model-labelled
