id: sayf-allah-qasim
name:
  ar: سيف الله قاسم
  en: Sayf Allah Qasim
  translit: Sayf Allāh Qāsim
died: 1010
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  full:
    - قاسم بن أحمد
  nisba:
    - البغدادي
  regional:
    - Seyyid Nizamoğlu
ids:
  tdv: seyyid-nizamoglu
sources:
  - work: kahhala
    at: 8/92
    for:
      - name
      - died
  - work: hadiyya
    at: 1/832
    for:
      - name
      - died
  - work: tdv
    at: seyyid-nizamoglu
    for:
      - name
      - died
review:
  status: model-labelled
