id: mustafa-sidqi
name:
  ar: مصطفى صدقي
  en: Mustafa Sidqi
  translit: Muṣṭafá Ṣidqī
died: 1183
prominence: 2
fields:
  - mathematician
  - astronomer
aliases:
  regional:
    - Mustafa Sıdkı
ids:
  tdv: mustafa-sidki
sources:
  - work: tdv
    at: mustafa-sidki
    for:
      - name
      - died
review:
  status: model-labelled
