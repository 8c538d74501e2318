id: pir-muhammad-al-uskubi
name:
  ar: پير محمد الأسكوبي
  en: Pir Muhammad al-Uskubi
  translit: Pīr Muḥammad al-Uskūbī
died: 1020
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - europe
aliases:
  regional:
    - Pîr Mehmed Üskübî
ids:
  tdv: pir-mehmed-uskubi
sources:
  - work: tdv
    at: pir-mehmed-uskubi
    for:
      - name
      - died
review:
  status: model-labelled
