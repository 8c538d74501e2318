id: muhsin-fani-al-kashmiri
name:
  ar: محسن فاني الكشميري
  en: Muhsin Fani al-Kashmiri
  translit: Muḥsin Fānī al-Kashmīrī
died: 1081 or 1082
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  ism:
    - محمد محسن
sources:
  - work: kahhala
    at: 11/175
    for:
      - name
    says:
      died: 1081
  - work: hadiyya
    at: 2/293
    for:
      - name
    says:
      died: 1081
  - work: fihrist
    at: person_47114320
    for:
      - name
review:
  status: model-labelled
