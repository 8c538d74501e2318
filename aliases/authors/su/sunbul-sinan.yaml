id: sunbul-sinan
name:
  ar: سنبل سنان
  en: Sunbul Sinan
  translit: Sunbul Sinān
died: 936
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  ism:
    - يوسف
  laqab:
    - سنان الدين
  nisba:
    - المرزيفوني
    - الخلوتي
ids:
  tdv: sunbul-sinan
sources:
  - work: kahhala
    at: 13/335
    for:
      - name
      - died
  - work: hadiyya
    at: 2/564
    for:
      - name
      - died
  - work: tdv
    at: sunbul-sinan
    for:
      - name
      - died
review:
  status: model-labelled
