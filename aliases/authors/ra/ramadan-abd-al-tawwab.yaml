id: ramadan-abd-al-tawwab
name:
  ar: رمضان عبد التواب
  en: Ramadan Abd al-Tawwab
died: 1422
prominence: 2
regions:
  - egypt
ids:
  shamela: 1403
  tdv: ramazan-abduttevvab
sources:
  - work: tdv
    at: ramazan-abduttevvab
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
