id: abu-bakr-al-qatii
name:
  ar: أبو بكر القطيعي
  en: Abu Bakr al-Qati'i
died: 368
prominence: 2
regions:
  - iraq
teachers:
  - abd-allah-ibn-ahmad
aliases:
  full:
    - أحمد بن جعفر بن حمدان بن مالك بن شبيب
  kunya:
    - أبو بكر
  nisba:
    - القطيعي
    - البغدادي
ids:
  shamela: 529
sources:
  - work: kahhala
    at: 1/182
    for:
      - name
      - died
  - work: zirikli
    at: القطيعي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
