id: shahri-zadah-muhammad-said
name:
  ar: شهري زاده محمد سعيد
  en: Shahri Zadah Muhammad Sa'id
  translit: Shahrī Zādah Muḥammad Saʻīd
died: 1178
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Şehrîzâde Mehmed Said
ids:
  tdv: sehrizade-mehmed-said
sources:
  - work: tdv
    at: sehrizade-mehmed-said
    for:
      - name
      - died
  - work: kahhala
    at: 10/27
    for:
      - name
    says:
      died: 1170
  - work: hadiyya
    at: 2/332
    for:
      - name
    says:
      died: 1170
review:
  status: model-labelled
