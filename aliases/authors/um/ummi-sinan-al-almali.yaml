id: ummi-sinan-al-almali
name:
  ar: أمي سنان الألمالي
  en: Ummi Sinan al-Almali
  translit: Ummī Sinān al-Almālī
died: 1067
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Elmalılı Ümmî Sinan
ids:
  tdv: ummi-sinan
sources:
  - work: tdv
    at: ummi-sinan
    for:
      - name
      - died
review:
  status: model-labelled
