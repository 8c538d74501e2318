id: bayazid-khalifa
name:
  ar: بايزيد خليفة
  en: Bayazid Khalifa
  translit: Bāyazīd Khalīfah
died: after 922
prominence: 1
fields:
  - sufi
  - poet
aliases:
  regional:
    - Bayezid Halife
ids:
  tdv: bayezid-halife
sources:
  - work: tdv
    at: bayezid-halife
    for:
      - name
review:
  status: model-labelled
