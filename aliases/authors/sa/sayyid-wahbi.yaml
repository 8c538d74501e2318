id: sayyid-wahbi
name:
  ar: سيد وهبي
  en: Sayyid Wahbi
  translit: Sayyid Wahbī
died: 1149
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - حسين
  regional:
    - Seyyid Vehbî
ids:
  tdv: seyyid-vehbi
sources:
  - work: tdv
    at: seyyid-vehbi
    for:
      - name
      - died
review:
  status: model-labelled
