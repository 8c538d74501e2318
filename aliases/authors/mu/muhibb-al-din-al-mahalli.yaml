id: muhibb-al-din-al-mahalli
name:
  ar: محب الدين المحلي
  en: Muhibb al-Din al-Mahalli
  translit: Muḥibb al-Dīn al-Maḥallī
died: 855
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - محمد بن علي بن أحمد
  kunya:
    - أبو الطيب
sources:
  - work: kahhala
    at: 10/304
    for:
      - name
      - died
  - work: hadiyya
    at: 2/198
    for:
      - name
      - died
review:
  status: model-labelled
