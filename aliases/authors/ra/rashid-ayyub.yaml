id: rashid-ayyub
name:
  ar: رشيد أيوب
  en: Rashid Ayyub
  translit: Rashīd Ayyūb
died: 1360
prominence: 1
fields:
  - poet
regions:
  - americas
ids:
  openiti: 1360RashidAyyub
sources:
  - work: openiti
    at: 1360RashidAyyub
    for:
      - name
      - died
review:
  status: model-labelled
