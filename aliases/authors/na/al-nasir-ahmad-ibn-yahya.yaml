id: al-nasir-ahmad-ibn-yahya
name:
  ar: الناصر أحمد بن يحيى
  en: al-Nasir Ahmad ibn Yahya
  translit: al-Nāṣir Aḥmad ibn Yaḥyá
died: 322 or 325
prominence: 2
tradition: zaydi
fields:
  - theologian
  - statesman
regions:
  - yemen
aliases:
  full:
    - أحمد بن يحيى بن الحسين
ids:
  openiti: 0322NasirAhmad
sources:
  - work: openiti
    at: 0322NasirAhmad
    for:
      - name
    says:
      died: 322
  - work: openiti
    at: 0325AhmadIbnHadiIlaHaqq
    for:
      - name
    says:
      died: 325
review:
  status: model-labelled
