id: shir-ali-khan-ludi
name:
  ar: شير علي خان لودي
  en: Shir Ali Khan Ludi
  translit: Shīr ʻAlī Khān Lūdī
died: after 1091
prominence: 2
fields:
  - litterateur
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_314899919
    for:
      - name
review:
  status: model-labelled
