id: tahir-wahid-al-qazwini
name:
  ar: طاهر وحيد القزويني
  en: Tahir Wahid al-Qazwini
  translit: Ṭāhir Waḥīd al-Qazwīnī
died: 1112 or 1120
prominence: 2
fields:
  - historian
  - poet
regions:
  - iran
aliases:
  ism:
    - محمد طاهر
ids:
  tdv: tahir-vahid
sources:
  - work: tdv
    at: tahir-vahid
    for:
      - name
    says:
      died: 1112
  - work: fihrist
    at: person_1862197
    for:
      - name
review:
  status: model-labelled
