id: inayat-khan-ashna
name:
  ar: عنايت خان آشنا
  en: Inayat Khan Ashna
  translit: ʻInāyat Khān Āshnā
died: 1081
prominence: 2
fields:
  - historian
regions:
  - south-asia
aliases:
  ism:
    - محمد طاهر
sources:
  - work: fihrist
    at: person_41903940
    for:
      - name
review:
  status: model-labelled
