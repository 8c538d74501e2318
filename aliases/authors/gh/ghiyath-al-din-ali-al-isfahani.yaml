id: ghiyath-al-din-ali-al-isfahani
name:
  ar: غياث الدين علي الأصفهاني
  en: Ghiyath al-Din Ali al-Isfahani
  translit: Ghiyāth al-Dīn ʻAlī al-Iṣfahānī
died: after 871
prominence: 1
fields:
  - naturalist
aliases:
  full:
    - علي بن أميران
  nisba:
    - الحسيني
sources:
  - work: fihrist
    at: person_181760170
    for:
      - name
review:
  status: model-labelled
