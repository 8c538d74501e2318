id: muhadhdhab-al-din-ibn-al-khiyami
name:
  ar: مهذب الدين ابن الخيمي
  en: Muhadhdhab al-Din Ibn al-Khiyami
  translit: Muhadhdhab al-Dīn Ibn al-Khiyamī
died: 642
prominence: 1
fields:
  - poet
  - philologist
aliases:
  full:
    - محمد بن علي بن علي
  kunya:
    - أبو طالب
  nisba:
    - الحلي
sources:
  - work: kahhala
    at: 11/29
    for:
      - name
      - died
  - work: hadiyya
    at: 2/121
    for:
      - name
      - died
review:
  status: model-labelled
