id: hasan-sazai
name:
  ar: حسن سزائي
  en: Hasan Saza'i
  translit: Ḥasan Sazāʼī
died: 1151
prominence: 2
fields:
  - sufi
  - poet
aliases:
  nisba:
    - الگلشني
  regional:
    - Sezâî-yi Gülşenî
ids:
  tdv: sezai-yi-gulseni
sources:
  - work: tdv
    at: sezai-yi-gulseni
    for:
      - name
      - died
review:
  status: model-labelled
