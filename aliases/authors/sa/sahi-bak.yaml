id: sahi-bak
name:
  ar: سهي بك
  en: Sahi Bak
  translit: Sahī Bak
died: 955
prominence: 2
fields:
  - poet
aliases:
  regional:
    - Sehî Bey
ids:
  tdv: sehi-bey
sources:
  - work: tdv
    at: sehi-bey
    for:
      - name
      - died
review:
  status: model-labelled
