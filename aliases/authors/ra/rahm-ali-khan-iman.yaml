id: rahm-ali-khan-iman
name:
  ar: رحم علي خان إيمان
  en: Rahm Ali Khan Iman
  translit: Raḥm ʻAlī Khān Īmān
died: 1226
prominence: 1
fields:
  - litterateur
regions:
  - south-asia
sources:
  - work: hadiyya
    at: 1/366
    for:
      - name
      - died
  - work: fihrist
    at: person_118401232
    for:
      - name
review:
  status: model-labelled
