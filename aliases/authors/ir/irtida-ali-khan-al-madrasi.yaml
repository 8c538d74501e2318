id: irtida-ali-khan-al-madrasi
name:
  ar: ارتضا علي خان المدراسي
  en: Irtida Ali Khan al-Madrasi
  translit: Irtiḍā ʻAlī Khān al-Madrāsī
born: 1198
died: 1270
prominence: 1
regions:
  - south-asia
aliases:
  nisba:
    - العمري
    - الصفوي
sources:
  - work: kahhala
    at: 9/36
    for:
      - name
      - born
      - died
review:
  status: model-labelled
