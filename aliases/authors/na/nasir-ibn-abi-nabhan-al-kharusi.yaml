id: nasir-ibn-abi-nabhan-al-kharusi
name:
  ar: ناصر بن أبي نبهان الخروصي
  en: Nasir ibn Abi Nabhan al-Kharusi
  translit: Nāṣir ibn Abī Nabhān al-Kharūṣī
died: 1263
prominence: 2
school: ibadi
fields:
  - jurist
regions:
  - oman
aliases:
  full:
    - ناصر بن جاعد بن خميس بن مبارك
  kunya:
    - أبو محمد
ids:
  openiti: 1263NasirIbnAbiNabhanKharusi
sources:
  - work: openiti
    at: 1263NasirIbnAbiNabhanKharusi
    for:
      - name
      - died
review:
  status: model-labelled
