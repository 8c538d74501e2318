id: ghani-al-kashmiri
name:
  ar: غني الكشميري
  en: Ghani al-Kashmiri
  translit: Ghanī al-Kashmīrī
died: 1079
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  ism:
    - محمد طاهر
sources:
  - work: hadiyya
    at: 2/292
    for:
      - name
      - died
  - work: fihrist
    at: person_295832384
    for:
      - name
review:
  status: model-labelled
