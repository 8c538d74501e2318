id: fighani-al-tarabzuni
name:
  ar: فغاني الطربزوني
  en: Fighani al-Tarabzuni
  translit: Fighānī al-Ṭarabzūnī
died: 938
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - رمضان
  regional:
    - Figānî
ids:
  tdv: figani
sources:
  - work: hadiyya
    at: 1/370
    for:
      - name
      - died
  - work: tdv
    at: figani
    for:
      - name
      - died
review:
  status: model-labelled
