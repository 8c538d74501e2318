id: muhammad-ibn-ahmad-ibn-yahya-al-ashari
name:
  ar: محمد بن أحمد بن يحيى الأشعري
  en: Muhammad ibn Ahmad ibn Yahya al-Ash'ari
  translit: Muḥammad ibn Aḥmad ibn Yaḥyá al-Ashʻarī
died: about 280
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - محمد بن أحمد بن يحيى بن عمران
  kunya:
    - أبو جعفر
  nisba:
    - القمي
sources:
  - work: kahhala
    at: 9/28
    for:
      - name
    says:
      died: 280
  - work: hadiyya
    at: 2/20
    for:
      - name
review:
  status: model-labelled
