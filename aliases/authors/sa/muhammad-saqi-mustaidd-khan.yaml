id: muhammad-saqi-mustaidd-khan
name:
  ar: محمد ساقي مستعد خان
  en: Muhammad Saqi Musta'idd Khan
  translit: Muḥammad Sāqī Mustaʻidd Khān
died: 1136
prominence: 2
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_8333303
    for:
      - name
review:
  status: model-labelled
