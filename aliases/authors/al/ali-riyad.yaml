id: ali-riyad
name:
  ar: علي رياض
  en: Ali Riyad
  translit: ʻAlī Riyāḍ
died: 1317
prominence: 1
regions:
  - egypt
sources:
  - work: kahhala
    at: 7/95
    for:
      - name
      - died
review:
  status: model-labelled
