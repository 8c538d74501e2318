id: al-hadi-al-sudi
name:
  ar: الهادي السودي
  en: al-Hadi al-Sudi
  translit: al-Hādī al-Sūdī
died: 932
prominence: 1
fields:
  - sufi
  - poet
regions:
  - yemen
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 10/302
    for:
      - name
      - died
  - work: hadiyya
    at: 2/232
    for:
      - name
review:
  status: model-labelled
