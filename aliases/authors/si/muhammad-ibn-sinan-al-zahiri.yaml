id: muhammad-ibn-sinan-al-zahiri
name:
  ar: محمد بن سنان الزاهري
  en: Muhammad ibn Sinan al-Zahiri
  translit: Muḥammad ibn Sinān al-Zāhirī
died: 220
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسن بن سنان
  kunya:
    - أبو جعفر
  nisba:
    - الخزاعي
sources:
  - work: kahhala
    at: 9/193
    for:
      - name
      - died
  - work: hadiyya
    at: 2/11
    for:
      - name
      - died
review:
  status: model-labelled
