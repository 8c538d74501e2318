id: abu-bakr-ibn-shihab-al-hadrami
name:
  ar: أبو بكر بن شهاب الحضرمي
  en: Abu Bakr ibn Shihab al-Hadrami
  translit: Abū Bakr ibn Shihāb al-Ḥaḍramī
died: 1341
prominence: 2
fields:
  - poet
regions:
  - yemen
  - south-asia
ids:
  openiti: 1341AbuBakrIbnShihab
sources:
  - work: openiti
    at: 1341AbuBakrIbnShihab
    for:
      - name
      - died
review:
  status: model-labelled
